#include <sdfx/mesh/report.hpp>

#include <doctest/doctest.h>

#include <cmath>

namespace {

// The corner of the unit cube at `at`, mirrored through that point if `side` is negative.
void add_tetrahedron(sdfx::Mesh& mesh, glm::vec3 at, float side = 1) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const glm::vec3 corner : {glm::vec3{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
        mesh.positions.push_back(at + side * corner);
    }
    for (const std::uint32_t index : {0U, 2U, 1U, 0U, 1U, 3U, 0U, 3U, 2U, 1U, 2U, 3U}) {
        mesh.indices.push_back(first + index);
    }
}

} // namespace

TEST_CASE("the report measures a tetrahedron, also far from the origin") {
    for (const float offset : {0.0f, 4e6f}) {
        sdfx::Mesh mesh;
        add_tetrahedron(mesh, glm::vec3(offset));
        mesh.positions.emplace_back(NAN); // Unused.
        const sdfx::MeshReport report = sdfx::mesh_report(mesh);
        CHECK(report.sound());
        CHECK(report.vertices == 4);
        CHECK(report.edges == 6);
        CHECK(report.triangles == 4);
        CHECK(report.components == 1);
        CHECK(report.volume == doctest::Approx(1.0 / 6));
        CHECK(report.area == doctest::Approx(1.5 + std::sqrt(3.0) / 2));
        CHECK(report.bounds.high == glm::vec3(offset + 1));
    }
    CHECK(sdfx::mesh_report({}).sound());
}

TEST_CASE("the report finds each kind of fault") {
    sdfx::Mesh mesh;
    add_tetrahedron(mesh, glm::vec3(0));
    SUBCASE("a hole") {
        mesh.indices.resize(9);
        CHECK(sdfx::mesh_report(mesh).open_edges == 3);
    }
    SUBCASE("a flipped triangle") {
        std::swap(mesh.indices[0], mesh.indices[1]);
        CHECK(sdfx::mesh_report(mesh).non_manifold_edges == 3);
    }
    SUBCASE("two pieces that touch at a point") {
        add_tetrahedron(mesh, glm::vec3(-0.0f), -1);
        CHECK(sdfx::mesh_report(mesh).sound());
        CHECK(sdfx::mesh_report(mesh).components == 2);
        CHECK(sdfx::mesh_report(mesh).volume == doctest::Approx(0));
        CHECK(sdfx::mesh_report(mesh, {.weld = true}).non_manifold_vertices == 1);
        CHECK(sdfx::mesh_report(mesh, {.weld = true}).components == 1);
    }
    SUBCASE("two pieces that touch along an edge") {
        add_tetrahedron(mesh, glm::vec3(0), -1);
        mesh.positions[5] = mesh.positions[1];
        CHECK(sdfx::mesh_report(mesh, {.weld = true}).non_manifold_edges == 1);
    }
    SUBCASE("three vertices in a line") {
        mesh.positions[3] = {0.5f, 0.5f, 0};
        CHECK(sdfx::mesh_report(mesh).zero_area_triangles == 1);
    }
    SUBCASE("bad indices and positions") {
        mesh.indices.insert(mesh.indices.end(), {0, 1, 4, 0});
        CHECK(sdfx::mesh_report(mesh).invalid_triangles == 2);
        mesh.positions[0].x = INFINITY;
        CHECK(sdfx::mesh_report(mesh).invalid_triangles == 5);
    }
    CHECK_FALSE(sdfx::mesh_report(mesh, {.weld = true}).sound());
}
