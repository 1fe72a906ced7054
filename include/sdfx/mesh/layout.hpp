// Copies a mesh into an engine's own vertex and index buffers, in its axes, winding and units.
#pragma once

#include <sdfx/core/finite.hpp>
#include <sdfx/mesh/normals.hpp>

#include <cstring>
#include <span>

namespace sdfx {

/// A model in sdfx is right-handed with y up, faces +z, and has counter-clockwise triangles.
enum class MeshAxes {
    gltf,   ///< The same as ours.
    godot,  ///< Our axes, with clockwise triangles.
    unity,  ///< Left-handed: x is mirrored. Clockwise.
    unreal, ///< Left-handed with z up, facing +x, in centimeters. Counter-clockwise as seen.
    z_up,   ///< Right-handed with z up, facing -y, as slicers and Blender have it. Counter-clockwise.
};

struct MeshSpace {
    MeshAxes axes = MeshAxes::gltf;
    float scale = 1; ///< Multiplies positions. The presets take the result to be in meters.
};

/// Where three floats go within each vertex, in bytes and with any alignment. Other bytes are left alone.
struct VertexLayout {
    static constexpr std::size_t absent = SIZE_MAX;

    std::size_t stride = 24;
    std::size_t position_offset = 0;
    std::size_t normal_offset = 12; ///< Or `absent`.
    MeshSpace space = {};
};

namespace detail {

inline glm::vec3 turn_to(MeshAxes axes, const glm::vec3& v) {
    switch (axes) {
    case MeshAxes::unity:
        return {0 - v.x, v.y, v.z};
    case MeshAxes::unreal:
        return {v.z, 0 - v.x, v.y};
    case MeshAxes::z_up:
        return {v.x, 0 - v.z, v.y};
    default:
        return v;
    }
}

inline glm::vec3 position_in(const MeshSpace& space, const glm::vec3& position) {
    return turn_to(space.axes, position) * (space.axes == MeshAxes::unreal ? 100 * space.scale : space.scale);
}

/// Index `i` of the mesh there. A change of handedness leaves what is seen alone, winding included.
inline std::uint32_t index_in(const MeshSpace& space, const Mesh& mesh, std::size_t i) {
    const bool is_clockwise = space.axes == MeshAxes::godot || space.axes == MeshAxes::unity;
    return mesh.indices[is_clockwise ? i - i % 3 + (3 - i % 3) % 3 : i];
}

inline Status validate_for_export(const Mesh& mesh, const MeshSpace& space) {
    if (!is_positive_finite(space.scale)) {
        return Status::error(StatusCode::invalid_argument, "the scale must be positive and finite, but is %g",
                             static_cast<double>(space.scale));
    }
    if (!mesh.normals.empty() && mesh.normals.size() != mesh.positions.size()) {
        return Status::error(StatusCode::size_mismatch, "the mesh has %zu normals for %zu positions",
                             mesh.normals.size(), mesh.positions.size());
    }
    return validate_indices(mesh);
}

inline Status validate_layout(const Mesh& mesh, const VertexLayout& layout, std::size_t vertex_bytes) {
    const bool has_normal = layout.normal_offset != VertexLayout::absent;
    const auto fits = [&](std::size_t offset) { return layout.stride >= 12 && offset <= layout.stride - 12; };
    const bool overlaps = layout.normal_offset < layout.position_offset + 12 &&
                          layout.position_offset < layout.normal_offset + 12;
    if (!fits(layout.position_offset) || (has_normal && (!fits(layout.normal_offset) || overlaps))) {
        return Status::error(
            StatusCode::invalid_argument,
            "a position at byte %zu and a normal at byte %td do not fit side by side in a stride of %zu",
            layout.position_offset, static_cast<std::ptrdiff_t>(layout.normal_offset), layout.stride);
    }
    if (has_normal && mesh.normals.size() != mesh.positions.size()) {
        return Status::error(StatusCode::size_mismatch, "the layout has normals, but the mesh has none");
    }
    if (vertex_bytes / layout.stride < mesh.positions.size()) {
        return Status::error(StatusCode::buffer_too_small,
                             "%zu vertices of %zu bytes do not fit in %zu bytes", mesh.positions.size(),
                             layout.stride, vertex_bytes);
    }
    return {};
}

template <class Index>
Status copy_mesh(const Mesh& mesh, const VertexLayout& layout, std::span<std::byte> vertices,
                 std::span<Index> indices) {
    Status status = validate_for_export(mesh, layout.space);
    if (status) {
        status = validate_layout(mesh, layout, vertices.size());
    }
    if (!status) {
        return status;
    }
    // The largest index means "restart" to most graphics APIs.
    if (sizeof(Index) == 2 && mesh.positions.size() > UINT16_MAX) {
        return Status::error(StatusCode::limit_exceeded,
                             "16-bit indices allow 65535 vertices, but the mesh has %zu",
                             mesh.positions.size());
    }
    if (indices.size() < mesh.indices.size()) {
        return Status::error(StatusCode::buffer_too_small, "%zu indices do not fit in room for %zu",
                             mesh.indices.size(), indices.size());
    }
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const glm::vec3 position = position_in(layout.space, mesh.positions[i]);
        std::memcpy(&vertices[i * layout.stride + layout.position_offset], &position, 12);
        if (layout.normal_offset != VertexLayout::absent) {
            const glm::vec3 normal = turn_to(layout.space.axes, mesh.normals[i]);
            std::memcpy(&vertices[i * layout.stride + layout.normal_offset], &normal, 12);
        }
    }
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        indices[i] = static_cast<Index>(index_in(layout.space, mesh, i));
    }
    return {};
}

} // namespace detail

/// Writes the mesh to the start of both buffers, which may be mapped GPU memory: they are never read.
/// A failure writes nothing. It allocates nothing.
inline Status copy_mesh(const Mesh& mesh, const VertexLayout& layout, std::span<std::byte> vertices,
                        std::span<std::uint32_t> indices) {
    return detail::copy_mesh(mesh, layout, vertices, indices);
}

inline Status copy_mesh(const Mesh& mesh, const VertexLayout& layout, std::span<std::byte> vertices,
                        std::span<std::uint16_t> indices) {
    return detail::copy_mesh(mesh, layout, vertices, indices);
}

} // namespace sdfx
