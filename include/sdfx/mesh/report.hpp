// Checks and measures a mesh: is it closed, is it a manifold, and how large is it?
#pragma once

#include <sdfx/core/bounds.hpp>
#include <sdfx/mesh/mesh.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

struct MeshReportSettings {
    /// Treats vertices at the same position as one, as a slicer does with an STL file.
    bool weld = false;
};

/// What mesh_report() found. Vertices that no triangle uses are ignored.
struct MeshReport {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    std::size_t edges = 0;
    std::size_t components = 0;            ///< Pieces that share no vertex.
    std::size_t open_edges = 0;            ///< In one triangle only.
    std::size_t non_manifold_edges = 0;    ///< In over two triangles, or in two that face opposite ways.
    std::size_t non_manifold_vertices = 0; ///< Where several fans of triangles touch.
    std::size_t zero_area_triangles = 0;
    /// Triangles that are cut short, or name a vertex that is missing or not finite. They add to no other
    /// figure.
    std::size_t invalid_triangles = 0;
    double area = 0;
    double volume = 0; ///< Negative if the mesh is inside out. It has a meaning only if the mesh is closed.
    Bounds bounds;

    /// True if the mesh is finite, and has every edge in two opposite triangles, one fan at each vertex and
    /// no triangle of zero area. An empty mesh is sound. Triangles that cross each other are not looked for.
    [[nodiscard]] bool sound() const {
        return open_edges + non_manifold_edges + non_manifold_vertices + zero_area_triangles +
                   invalid_triangles ==
               0;
    }

    /// Writes the report as three lines of text.
    void print(std::FILE* file = stdout) const {
        std::fprintf(
            file,
            "%s mesh: %zu vertices, %zu triangles, %zu components\n"
            "area %.6g, volume %.6g\n"
            "%zu open edges, %zu non-manifold edges, %zu non-manifold vertices, %zu triangles of no area, "
            "%zu invalid triangles\n",
            sound() ? "Sound" : "Unsound", vertices, triangles, components, area, volume, open_edges,
            non_manifold_edges, non_manifold_vertices, zero_area_triangles, invalid_triangles);
    }
};

namespace detail {

/// Union-find over the numbers below a count.
class DisjointSets {
public:
    void reset(std::size_t count) {
        parents_.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            parents_[i] = i;
        }
    }

    /// True if the two were apart.
    bool join(std::size_t a, std::size_t b) {
        const std::size_t root_a = root(a);
        const std::size_t root_b = root(b);
        parents_[std::max(root_a, root_b)] = std::min(root_a, root_b);
        return root_a != root_b;
    }

private:
    std::size_t root(std::size_t item) {
        while (parents_[item] != item) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return item;
    }

    std::vector<std::size_t> parents_;
};

using Triangle = std::array<std::uint32_t, 3>;

/// For each vertex, the one that stands for it: itself, or with `weld` one of those at its position.
inline std::vector<std::uint32_t> representative_vertices(const std::vector<glm::vec3>& positions,
                                                          bool weld) {
    std::vector<std::uint32_t> representatives(std::min<std::size_t>(positions.size(), UINT32_MAX));
    std::vector<std::array<std::uint32_t, 4>> keys; // A position's bits, then its vertex.
    const auto bits = [](float x) {
        const std::uint32_t pattern = detail::bit_cast<std::uint32_t>(x);
        return pattern == 0x80000000U ? 0 : pattern;
    };
    for (std::uint32_t vertex = 0; vertex < representatives.size(); ++vertex) {
        representatives[vertex] = vertex;
        if (weld) {
            keys.push_back(
                {bits(positions[vertex].z), bits(positions[vertex].y), bits(positions[vertex].x), vertex});
        }
    }
    std::sort(keys.begin(), keys.end());
    for (std::size_t i = 1; i < keys.size(); ++i) {
        if (std::equal(keys[i].begin(), keys[i].begin() + 3, keys[i - 1].begin())) {
            representatives[keys[i][3]] = representatives[keys[i - 1][3]];
        }
    }
    return representatives;
}

/// Measures the triangles, and returns those that have three different vertices.
inline std::vector<Triangle> measure_triangles(const Mesh& mesh, bool weld, MeshReport& report) {
    const std::vector<std::uint32_t> representatives = representative_vertices(mesh.positions, weld);
    const auto usable = [&](std::uint32_t vertex) {
        return vertex < representatives.size() && detail::is_finite(mesh.positions[vertex]);
    };
    std::vector<Triangle> triangles;
    triangles.reserve(mesh.triangle_count());
    report.invalid_triangles = mesh.indices.size() % 3 != 0 ? 1 : 0;
    glm::dvec3 apex(0); // On the mesh, so that the volume keeps its digits far from the origin.
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        Triangle triangle{mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        if (!std::all_of(triangle.begin(), triangle.end(), usable)) {
            ++report.invalid_triangles;
            continue;
        }
        if (report.triangles++ == 0) {
            report.bounds = {mesh.positions[triangle[0]], mesh.positions[triangle[0]]};
            apex = glm::dvec3(report.bounds.low);
        }
        for (std::uint32_t& vertex : triangle) {
            vertex = representatives[vertex];
            report.bounds.low = glm::min(report.bounds.low, mesh.positions[vertex]);
            report.bounds.high = glm::max(report.bounds.high, mesh.positions[vertex]);
        }
        const glm::dvec3 a(mesh.positions[triangle[0]]);
        const glm::dvec3 b(mesh.positions[triangle[1]]);
        const glm::dvec3 c(mesh.positions[triangle[2]]);
        const glm::dvec3 normal = glm::cross(b - a, c - a);
        const double area = glm::length(normal) / 2;
        report.area += area;
        report.volume += glm::dot(a - apex, normal) / 6;
        // With fused multiply-add, the cross product of a vector with itself need not be zero.
        report.zero_area_triangles += area == 0 || b == c ? 1U : 0U;
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0]) {
            triangles.push_back(triangle);
        }
    }
    return triangles;
}

/// One of the two edges of a triangle at a vertex.
struct Spoke {
    std::uint32_t neighbor = 0;
    bool outgoing = false;
    std::size_t wedge = 0; ///< Which of the vertex's triangles.
};

/// Counts the fans at `vertex`, and its edges to vertices of a higher number.
inline void inspect_vertex(std::size_t vertex, std::vector<Spoke>& spokes, DisjointSets& fans,
                           MeshReport& report) {
    std::sort(spokes.begin(), spokes.end(),
              [](const Spoke& a, const Spoke& b) { return a.neighbor < b.neighbor; });
    std::size_t fan_count = spokes.size() / 2;
    fans.reset(fan_count);
    for (std::size_t first = 0, end = 0; first < spokes.size(); first = end) {
        for (end = first + 1; end < spokes.size() && spokes[end].neighbor == spokes[first].neighbor; ++end) {
            fan_count -= fans.join(spokes[first].wedge, spokes[end].wedge) ? 1U : 0U;
        }
        if (spokes[first].neighbor < vertex) {
            continue;
        }
        ++report.edges;
        if (end - first == 1) {
            ++report.open_edges;
        } else if (end - first > 2 || spokes[first].outgoing == spokes[first + 1].outgoing) {
            ++report.non_manifold_edges;
        }
    }
    report.vertices += spokes.empty() ? 0U : 1U;
    report.non_manifold_vertices += fan_count > 1 ? 1U : 0U;
}

inline void inspect_topology(const std::vector<Triangle>& triangles, std::size_t vertex_count,
                             MeshReport& report) {
    // A counting sort of the triangles' corners by vertex. Filling moves each start to its run's end.
    std::vector<std::size_t> ends(vertex_count + 1, 0);
    for (const Triangle& triangle : triangles) {
        for (const std::size_t vertex : triangle) {
            ++ends[vertex + 1];
        }
    }
    for (std::size_t vertex = 0; vertex < vertex_count; ++vertex) {
        ends[vertex + 1] += ends[vertex];
    }
    std::vector<std::array<std::uint32_t, 2>> wedges(3 * triangles.size());
    DisjointSets sets;
    sets.reset(vertex_count);
    std::size_t joins = 0;
    for (const Triangle& triangle : triangles) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            wedges[ends[triangle[corner]]++] = {triangle[(corner + 1) % 3], triangle[(corner + 2) % 3]};
            joins += sets.join(triangle[0], triangle[corner]) ? 1U : 0U;
        }
    }
    std::vector<Spoke> spokes;
    for (std::size_t vertex = 0, wedge = 0; vertex < vertex_count; ++vertex) {
        spokes.clear();
        for (std::size_t local = 0; wedge < ends[vertex]; ++wedge, ++local) {
            spokes.push_back({wedges[wedge][0], true, local});
            spokes.push_back({wedges[wedge][1], false, local});
        }
        inspect_vertex(vertex, spokes, sets, report);
    }
    report.components = report.vertices - joins;
}

} // namespace detail

/// Checks and measures any mesh, however broken. It allocates about 50 bytes for each triangle.
[[nodiscard]] inline MeshReport mesh_report(const Mesh& mesh, const MeshReportSettings& settings = {}) {
    MeshReport report;
    const std::vector<detail::Triangle> triangles = detail::measure_triangles(mesh, settings.weld, report);
    detail::inspect_topology(triangles, mesh.positions.size(), report);
    return report;
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
