#include <sdfx/mesh/tangents.hpp>
#include <sdfx/mesh/uv.hpp>
#include <sdfx/raster/draw.hpp>

#include "support/awkward.hpp"
#include "support/random.hpp"

#include <doctest/doctest.h>

namespace {

using sdfx::UvProjection;

/// An octahedron, split three times and pushed out to the unit sphere. It has vertices on the poles.
sdfx::Mesh ball() {
    sdfx::Mesh mesh;
    const auto add = [&](const auto& self, glm::vec3 a, glm::vec3 b, glm::vec3 c, int splits) -> void {
        if (splits > 0) {
            const glm::vec3 ab = glm::normalize(a + b);
            const glm::vec3 bc = glm::normalize(b + c);
            const glm::vec3 ca = glm::normalize(c + a);
            self(self, a, ab, ca, splits - 1);
            self(self, b, bc, ab, splits - 1);
            self(self, c, ca, bc, splits - 1);
            self(self, ab, bc, ca, splits - 1);
            return;
        }
        for (const glm::vec3& p : {a, b, c}) {
            std::uint32_t index = 0;
            while (index < mesh.positions.size() && mesh.positions[index] != p) {
                ++index;
            }
            if (index == mesh.positions.size()) {
                mesh.positions.push_back(p);
            }
            mesh.indices.push_back(index);
        }
    };
    for (int octant = 0; octant < 8; ++octant) {
        const glm::vec3 x(1 - (octant & 1) * 2, 0, 0);
        const glm::vec3 y(0, 1 - (octant & 2), 0);
        const glm::vec3 z(0, 0, 1 - (octant >> 2) * 2);
        const bool mirrored = x.x * y.y * z.z < 0;
        add(add, x, mirrored ? z : y, mirrored ? y : z, 3);
    }
    mesh.normals = mesh.positions;
    return mesh;
}

} // namespace

TEST_CASE("projections keep the triangles, and neither mirror nor smear any") {
    const sdfx::Mesh mesh = ball();
    for (const UvProjection projection :
         {UvProjection::box, UvProjection::cylindrical, UvProjection::spherical}) {
        sdfx::UvMesh result;
        REQUIRE(sdfx::project_uvs(mesh, {.projection = projection}, result));
        REQUIRE(result.mesh.indices.size() == mesh.indices.size());
        CHECK(result.uvs.size() > mesh.positions.size());
        CHECK(result.uvs.size() < 2 * mesh.positions.size());
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const std::uint32_t* corners = &result.mesh.indices[i / 3 * 3];
            CHECK(result.sources[corners[i % 3]] == mesh.indices[i]);
            CHECK(result.mesh.positions[corners[i % 3]] == mesh.positions[mesh.indices[i]]);
            const glm::vec2 b = result.uvs[corners[(i + 1) % 3]] - result.uvs[corners[i % 3]];
            const glm::vec2 c = result.uvs[corners[(i + 2) % 3]] - result.uvs[corners[i % 3]];
            CHECK(b.x * c.y - b.y * c.x < 0); // Counter-clockwise, with v down.
            CHECK(glm::length(b) < 0.35f);
        }
    }
}

TEST_CASE("coordinates have the stated origin, direction and scale") {
    const sdfx::Mesh triangle{{{1, 3, 2}, {2, 2, 1}, {2, 4, 1}}, {}, {0, 1, 2}};
    const auto first_uv = [&](UvProjection projection) {
        sdfx::UvMesh result;
        REQUIRE(sdfx::project_uvs(triangle, {.projection = projection, .center = {1, 2, 1}, .scale = {2, 4}},
                                  result));
        return result.uvs[0];
    };
    CHECK(first_uv(UvProjection::planar) == glm::vec2(0, -4));
    CHECK(first_uv(UvProjection::cylindrical) == glm::vec2(1, -4));
    CHECK(first_uv(UvProjection::spherical) == glm::vec2(1, 1));
}

TEST_CASE("a sphere's tangents point east, and their bitangents where v grows") {
    for (const float v_scale : {1.0f, -1.0f}) {
        sdfx::UvMesh result;
        std::vector<glm::vec4> tangents;
        REQUIRE(sdfx::project_uvs(ball(), {.projection = UvProjection::spherical, .scale = {3, v_scale}},
                                  result));
        REQUIRE(sdfx::compute_tangents(result.mesh, result.uvs, tangents));
        for (std::size_t i = 0; i < tangents.size(); ++i) {
            const glm::vec3 n = result.mesh.normals[i];
            if (std::abs(n.y) < 0.9f) {
                // On the seam a vertex has triangles to one side only, each up to 30 degrees of longitude
                // wide.
                const float least = n.x == 0 && n.z < 0 ? std::cos(0.262f) : 0.99f;
                CHECK(glm::dot(glm::vec3(tangents[i]), glm::normalize(glm::vec3(n.z, 0, -n.x))) > least);
                CHECK(glm::cross(n, glm::vec3(tangents[i])).y * tangents[i].w * v_scale < 0);
            }
        }
    }
}

TEST_CASE("a broken mesh is refused, and the results stay") {
    sdfx::Mesh mesh = ball();
    sdfx::UvMesh result;
    REQUIRE(sdfx::project_uvs(mesh, {}, result));
    const std::size_t count = result.uvs.size();
    std::vector<glm::vec4> tangents(1);
    CHECK(!sdfx::project_uvs(mesh, {.scale = {NAN, 1}}, result));
    CHECK(sdfx::compute_tangents(mesh, result.uvs, tangents).code() == sdfx::StatusCode::size_mismatch);
    mesh.indices[4] = 1000000;
    CHECK(!sdfx::project_uvs(mesh, {}, result));
    CHECK(!sdfx::compute_tangents(mesh, std::vector<glm::vec2>(mesh.positions.size()), tangents));
    CHECK(result.uvs.size() == count);
    CHECK(tangents.size() == 1);
    CHECK(sdfx::project_uvs(result.mesh, {}, result));
    CHECK(result.uvs.size() == count);
}

TEST_CASE("awkward vertices give finite coordinates and unit tangents") {
    sdfx::test::Random random(5);
    const auto any = [&] { return sdfx::test::awkward_number(random); };
    for (int round = 0; round < 400; ++round) {
        sdfx::Mesh mesh;
        for (int i = 0; i < 12; ++i) {
            mesh.positions.push_back({any(), any(), any()});
            mesh.normals.push_back(random.vec3(-1, 1) * any());
            mesh.indices.push_back(static_cast<std::uint32_t>(random.integer(0, 11)));
        }
        sdfx::UvMesh result;
        std::vector<glm::vec4> tangents;
        REQUIRE(sdfx::project_uvs(
            mesh, {.projection = static_cast<UvProjection>(round % 4), .scale = {1e30f, 1}}, result));
        CHECK(sdfx::detail::is_finite(result.uvs[0]));
        result.uvs[0] = {any(), any()};
        REQUIRE(sdfx::compute_tangents(result.mesh, result.uvs, tangents));
        for (const glm::vec4& tangent : tangents) {
            CHECK(std::abs(glm::length(glm::vec3(tangent)) - 1) < 1e-5f);
        }
    }
}

TEST_CASE("a drawn mesh hands its UVs to the shader, and is refused if some are missing") {
    sdfx::UvMesh mapped;
    REQUIRE(sdfx::project_uvs(
        {{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}}, {}, {0, 1, 2}},
        {.projection = UvProjection::planar, .center = {-1, 1, 0}, .scale = glm::vec2(0.5f)}, mapped));
    sdfx::Framebuffer framebuffer;
    REQUIRE(framebuffer.clear({.size = {4, 4}, .samples = 1}));
    const auto show_uv = [](const sdfx::Fragment<>& in) { return glm::vec4(in.uv, 0, 1); };
    REQUIRE(sdfx::draw_mesh(mapped, glm::mat4(1), show_uv, {}, framebuffer));
    sdfx::Image image;
    framebuffer.resolve(image);
    CHECK(glm::distance(image.at(3, 1), glm::vec4(3.5f / 4, 1.5f / 4, 0, 1)) < 1e-5f);

    mapped.uvs.pop_back();
    CHECK(std::string(sdfx::draw_mesh(mapped, glm::mat4(1), show_uv, {}, framebuffer).message()) ==
          "the mesh has 2 UVs for 3 positions");
}
