// Normals made from a mesh's triangles.
#pragma once

#include <sdfx/core/finite.hpp>
#include <sdfx/core/status.hpp>
#include <sdfx/mesh/mesh.hpp>

#include <cmath>
#include <cstdint>
#include <vector>

namespace sdfx {

enum class NormalMode {
    gradient,    ///< From the samples around each vertex. Smooth, the fastest, and equal across chunks.
    accumulated, ///< The mean of the triangles at each vertex; see accumulate_normals().
    flat,        ///< Each triangle has three vertices of its own; see flatten_normals().
};

namespace detail {

using NormalSum = glm::vec<3, std::int64_t>;

inline Status validate_indices(const Mesh& mesh) {
    if (mesh.indices.size() % 3 != 0) {
        return Status::error(StatusCode::size_mismatch, "a mesh needs three indices a triangle, but has %zu",
                             mesh.indices.size());
    }
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.positions.size()) {
            return Status::error(StatusCode::invalid_argument, "index %u is past the mesh's %zu vertices",
                                 static_cast<unsigned>(index), mesh.positions.size());
        }
    }
    return {};
}

/// `v` at unit length, or `fallback` if it has no direction.
inline glm::vec3 unit_or(const glm::dvec3& v, const glm::vec3& fallback) {
    const double length = std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
    return detail::is_finite(length) && length > 0 ? glm::vec3(v * (1 / length)) : fallback;
}

/// The unit normal, or `fallback` for a triangle of no area. Doubles keep tiny and huge ones in range.
inline glm::vec3 triangle_normal(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c,
                                 const glm::vec3& fallback) {
    const glm::dvec3 u = glm::dvec3(b) - glm::dvec3(a);
    const glm::dvec3 v = glm::dvec3(c) - glm::dvec3(a);
    // Comparing the products keeps a fused multiply-add from making rounding error into a direction.
    const auto difference = [](double left, double right) { return left == right ? 0 : left - right; };
    return unit_or({difference(u.y * v.z, u.z * v.y), difference(u.z * v.x, u.x * v.z),
                    difference(u.x * v.y, u.y * v.x)},
                   fallback);
}

inline void accumulate_normals(Mesh& mesh, std::vector<NormalSum>& sums) {
    sums.assign(mesh.positions.size(), NormalSum(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::uint32_t* corners = &mesh.indices[first];
        const NormalSum share(32768.0f * triangle_normal(mesh.positions[corners[0]],
                                                         mesh.positions[corners[1]],
                                                         mesh.positions[corners[2]], glm::vec3(0)));
        for (int corner = 0; corner < 3; ++corner) {
            sums[corners[corner]] += share;
        }
    }
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0, 1, 0));
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        mesh.normals[vertex] =
            unit_or(glm::dvec3(sums[vertex]), unit_or(glm::dvec3(mesh.normals[vertex]), {0, 1, 0}));
    }
}

/// Gives each index a value of its own. `copy` is working memory.
template <class T>
void expand_by_index(const std::vector<std::uint32_t>& indices, std::vector<T>& values,
                     std::vector<T>& copy) {
    copy = values;
    values.resize(indices.size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
        values[i] = copy[indices[i]];
    }
}

inline void flatten_normals(Mesh& mesh, std::vector<glm::vec3>& copy) {
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0, 1, 0));
    expand_by_index(mesh.indices, mesh.positions, copy);
    expand_by_index(mesh.indices, mesh.normals, copy);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const glm::vec3 normal =
            triangle_normal(mesh.positions[first], mesh.positions[first + 1], mesh.positions[first + 2],
                            unit_or(glm::dvec3(mesh.normals[first]), {0, 1, 0}));
        for (std::size_t vertex = first; vertex < first + 3; ++vertex) {
            mesh.normals[vertex] = normal;
            mesh.indices[vertex] = static_cast<std::uint32_t>(vertex);
        }
    }
}

} // namespace detail

/// Makes smooth normals. Each triangle adds its unit normal * 32768, truncated to integers, to its three
/// vertices, so that order does not matter; the sums are then normalized. A triangle of no area adds
/// nothing. A vertex whose sum is zero keeps its normal, or gets +y if it had none.
/// It allocates 24 bytes a vertex, and fails if an index is out of range.
inline Status accumulate_normals(Mesh& mesh) {
    Status status = detail::validate_indices(mesh);
    if (status) {
        std::vector<detail::NormalSum> sums;
        detail::accumulate_normals(mesh, sums);
    }
    return status;
}

/// Gives each triangle three vertices of its own, with its normal, so that the indices become 0, 1, 2...
/// A triangle of no area takes the normal of its first vertex, or +y if that had none.
/// It allocates a copy of the positions, and fails if an index is out of range.
inline Status flatten_normals(Mesh& mesh) {
    if (mesh.indices.size() >= UINT32_MAX) {
        return Status::error(StatusCode::limit_exceeded,
                             "flat normals need %zu vertices, too many for 32-bit indices",
                             mesh.indices.size());
    }
    Status status = detail::validate_indices(mesh);
    if (status) {
        std::vector<glm::vec3> copy;
        detail::flatten_normals(mesh, copy);
    }
    return status;
}

} // namespace sdfx
