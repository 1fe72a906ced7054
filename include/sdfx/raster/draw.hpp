// Draws triangles on the CPU by the rules of GPUs, as a reference to check them against.
//
// A pixel shader is a callable from a Fragment to a linear RGBA color, or to the result of discard_if().
// One that takes `const Fragment<>&` runs pixel by pixel. One that takes `const auto&` runs over packs, like
// a generic field. With a parallel loop, shaders are called from several threads at once.
#pragma once

#include <sdfx/mesh/uv.hpp>
#include <sdfx/raster/detail/pipeline.hpp>
#include <sdfx/raster/framebuffer.hpp>
#include <sdfx/raster/shader.hpp>

#include <glm/mat4x4.hpp>

namespace sdfx {
inline namespace SDFX_ISA {

/// Calls `vertex_shader(index)`, which returns a RasterVertex, for each index below `vertex_count`, then
/// draws a triangle for every three `indices`, in order. Triangles with a clip position that is not finite,
/// or with no area, are skipped. An index out of range fails, and draws nothing.
template <class VertexShader, class PixelShader>
Status draw_triangles(std::size_t vertex_count, std::span<const std::uint32_t> indices,
                      const VertexShader& vertex_shader, const PixelShader& pixel_shader,
                      const DrawSettings& settings, Framebuffer& framebuffer, ParallelLoop loop = {}) {
    namespace raster = detail::raster;
    raster::Storage& storage = framebuffer.storage();
    if (Status status = raster::validate_draw(storage, vertex_count, indices); !status) {
        return status;
    }
    raster::shade_vertices(storage, vertex_count, loop, [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index) {
            const RasterVertex vertex = vertex_shader(static_cast<std::uint32_t>(index));
            storage.vertices[index].clip = vertex.clip;
            storage.varyings[index] = raster::to_varyings(vertex);
        }
    });
    raster::rasterize(
        storage, indices, settings,
        [&](raster::FragmentBatch& batch) { raster::shade_batch(pixel_shader, batch); }, loop);
    return {};
}

} // namespace SDFX_ISA

namespace detail::raster {
inline namespace SDFX_ISA {

/// `uvs` may be empty.
template <class PixelShader>
Status draw_vertices(const Mesh& mesh, std::span<const glm::vec2> uvs, const glm::mat4& view_projection,
                     const PixelShader& pixel_shader, const DrawSettings& settings, Framebuffer& framebuffer,
                     ParallelLoop loop) {
    for (const auto& [count, name] : {std::pair(mesh.normals.size(), "normals"), {uvs.size(), "UVs"}}) {
        if (count != 0 && count != mesh.positions.size()) {
            return Status::error(StatusCode::size_mismatch, "the mesh has %zu %s for %zu positions", count,
                                 name, mesh.positions.size());
        }
    }
    const auto vertex_shader = [&](std::uint32_t index) {
        return RasterVertex{.clip = view_projection * glm::vec4(mesh.positions[index], 1),
                            .position = mesh.positions[index],
                            .normal = mesh.normals.empty() ? glm::vec3(0) : mesh.normals[index],
                            .uv = uvs.empty() ? glm::vec2(0) : uvs[index]};
    };
    return sdfx::draw_triangles(mesh.positions.size(), mesh.indices, vertex_shader, pixel_shader, settings,
                                framebuffer, loop);
}

} // namespace SDFX_ISA
} // namespace detail::raster

inline namespace SDFX_ISA {

/// Draws a mesh where it stands. Fragments get its positions and normals; a mesh without normals gives zeros.
template <class PixelShader>
Status draw_mesh(const Mesh& mesh, const glm::mat4& view_projection, const PixelShader& pixel_shader,
                 const DrawSettings& settings, Framebuffer& framebuffer, ParallelLoop loop = {}) {
    return detail::raster::draw_vertices(mesh, {}, view_projection, pixel_shader, settings, framebuffer,
                                         loop);
}

/// The same, and fragments get the mesh's UVs too.
template <class PixelShader>
Status draw_mesh(const UvMesh& mesh, const glm::mat4& view_projection, const PixelShader& pixel_shader,
                 const DrawSettings& settings, Framebuffer& framebuffer, ParallelLoop loop = {}) {
    return detail::raster::draw_vertices(mesh.mesh, mesh.uvs, view_projection, pixel_shader, settings,
                                         framebuffer, loop);
}

} // namespace SDFX_ISA
} // namespace sdfx
