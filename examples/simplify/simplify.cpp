// Meshes a part finely, and lets meshoptimizer take away the triangles that its flat faces do not need.
#include <sdfx/io/mesh_file.hpp>
#include <sdfx/mesh/mesh_field.hpp>
#include <sdfx/mesh/report.hpp>
#include <sdfx/sdf/combine.hpp>
#include <sdfx/sdf/primitives.hpp>

#include <meshoptimizer.h>

namespace {

/// `error` is relative to the mesh's size.
void simplify(sdfx::Mesh& mesh, float error) {
    std::vector<std::uint32_t>& indices = mesh.indices;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &mesh.positions[0].x,
                                    mesh.positions.size(), sizeof(glm::vec3), 0, error, 0, nullptr));
    std::vector<std::uint32_t> remap(mesh.positions.size());
    const std::size_t kept =
        meshopt_optimizeVertexFetchRemap(remap.data(), indices.data(), indices.size(), remap.size());
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    for (std::vector<glm::vec3>* vectors : {&mesh.positions, &mesh.normals}) {
        meshopt_remapVertexBuffer(vectors->data(), vectors->data(), remap.size(), sizeof(glm::vec3),
                                  remap.data());
        vectors->resize(kept);
    }
}

} // namespace

int main() {
    const auto part = [](auto p) {
        return sdfx::subtract(sdfx::box(p, {0.6f, 0.4f, 0.3f}),
                              sdfx::sphere(p - glm::vec3(0.5f, 0.3f, 0), 0.35f));
    };
    sdfx::Mesh mesh;
    sdfx::Status status = sdfx::mesh_field(part, {.spacing = 0.01f, .manifold = true, .sharp = true}, mesh);
    if (status) {
        const sdfx::MeshReport before = sdfx::mesh_report(mesh);
        simplify(mesh, 5e-4f);
        std::printf("%zu triangles became %zu, and the volume changed by %.2f%%\n", before.triangles,
                    mesh.triangle_count(), 100 * (sdfx::mesh_report(mesh).volume / before.volume - 1));
        status = sdfx::write_mesh("simplified.glb", mesh);
    }
    std::fprintf(status ? stdout : stderr, "%s\n", status ? "Wrote simplified.glb" : status.message());
    return status ? 0 : 1;
}
