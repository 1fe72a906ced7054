// Normals for the outline pass. Pushed along its shading normals, a hard-edged mesh splits at every edge.
#pragma once

#include <sdfx/mesh/report.hpp>

#include <cmath>
#include <span>

namespace sdfx {

namespace detail {

inline Status validate_triangles(std::span<const glm::vec3> positions,
                                 std::span<const std::uint32_t> indices) {
    if (positions.size() > UINT32_MAX) {
        return Status::error(StatusCode::limit_exceeded, "%zu vertices are more than 32-bit indices reach",
                             positions.size());
    }
    if (indices.size() % 3 != 0) {
        return Status::error(StatusCode::size_mismatch, "%zu indices make no whole number of triangles",
                             indices.size());
    }
    for (const std::uint32_t vertex : indices) {
        if (vertex >= positions.size()) {
            return Status::error(StatusCode::invalid_argument, "index %u is past the %zu vertices", vertex,
                                 positions.size());
        }
        if (!detail::is_finite(positions[vertex])) {
            return Status::error(StatusCode::invalid_argument, "vertex %u is not finite", vertex);
        }
    }
    return {};
}

} // namespace detail

/// Writes one unit vector for each vertex, the same for all vertices at exactly one position. Store them in
/// a spare attribute and give them to outline_position(); the shading normals are not touched.
/// Faces count by their angle at the vertex (Thürmer and Wüthrich), so triangulation does not matter. A
/// vertex whose faces cancel, or that has none, gets +y. A bake: it allocates about 50 bytes a vertex.
inline Status outline_normals(const Mesh& mesh, std::vector<glm::vec3>& normals) {
    if (Status status = detail::validate_triangles(mesh.positions, mesh.indices); !status) {
        return status;
    }
    const std::vector<std::uint32_t> welded = detail::representative_vertices(mesh.positions, true);
    std::vector<glm::dvec3> sums(mesh.positions.size(), glm::dvec3(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto vertex = [&](std::size_t corner) { return welded[mesh.indices[first + corner % 3]]; };
        const auto edge = [&](std::size_t from, std::size_t to) {
            return glm::dvec3(mesh.positions[vertex(to)]) - glm::dvec3(mesh.positions[vertex(from)]);
        };
        const glm::dvec3 face = glm::cross(edge(0, 1), edge(0, 2));
        const double doubled_area = glm::length(face);
        // A triangle as flat as the rounding of its corners has a corner of 180 degrees and any normal.
        if (doubled_area <= 1e-6 * glm::length(edge(0, 1)) * glm::length(edge(0, 2))) {
            continue;
        }
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const double angle =
                std::atan2(doubled_area, glm::dot(edge(corner, corner + 1), edge(corner, corner + 2)));
            sums[vertex(corner)] += face * (angle / doubled_area);
        }
    }
    normals.resize(mesh.positions.size());
    for (std::size_t i = 0; i < normals.size(); ++i) {
        const glm::dvec3 sum = sums[welded[i]];
        const double size = glm::length(sum);
        normals[i] = size > 1e-9 ? glm::vec3(sum / size) : glm::vec3(0, 1, 0);
    }
    return {};
}

} // namespace sdfx
