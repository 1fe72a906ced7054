// sdfx with an engine's own vector and vertex types.
#include <sdfx/field/evaluate.hpp>
#include <sdfx/mesh/layout.hpp>
#include <sdfx/mesh/mesh_field.hpp>
#include <sdfx/sdf/primitives.hpp>

namespace engine {

struct Vector3 {
    float x, y, z;
};

struct Vertex {
    Vector3 position;
    std::uint32_t color = 0xffffffff;
    Vector3 normal;
};

} // namespace engine

int main() {
    const auto ring = [](auto p) { return sdfx::torus(p, 1, 0.25f); };

    // One point converts in braces. An array of three plain floats each is passed as it is.
    const std::vector<engine::Vector3> points = {{1, 0, 0}, {0, 0, 0}, {3, 0, 0}};
    static_assert(sizeof(engine::Vector3) == sizeof(glm::vec3));
    std::vector<float> distances(points.size());
    sdfx::Status status = sdfx::evaluate(
        ring, std::span(reinterpret_cast<const glm::vec3*>(points.data()), points.size()), distances);
    std::printf("Distances: %g and %g\n",
                static_cast<double>(ring(glm::vec3{points[0].x, points[0].y, points[0].z})),
                static_cast<double>(distances[2]));

    sdfx::Mesh mesh;
    status = status ? sdfx::mesh_field(ring, {.spacing = 0.05f}, mesh) : status;
    std::vector<engine::Vertex> vertices(mesh.positions.size());
    std::vector<std::uint16_t> indices(mesh.indices.size());
    const sdfx::VertexLayout layout{sizeof(engine::Vertex),
                                    offsetof(engine::Vertex, position),
                                    offsetof(engine::Vertex, normal),
                                    {sdfx::MeshAxes::unreal}};
    status =
        status ? sdfx::copy_mesh(mesh, layout, std::as_writable_bytes(std::span(vertices)), indices) : status;
    std::printf("%zu vertices in the engine's layout %s\n", vertices.size(), status.message());
    return status ? 0 : 1;
}
