#pragma once

#include <sdfx/mesh/mesh.hpp>

#include <cmath>

namespace sdfx::test {

/// A torus of radii 2 and 1 about y, made without the mesher.
inline Mesh ring_mesh(std::uint32_t around, std::uint32_t across) {
    Mesh mesh;
    for (std::uint32_t i = 0; i < around; ++i) {
        for (std::uint32_t j = 0; j < across; ++j) {
            const double u = 6.283185307 * i / around;
            const double v = 6.283185307 * j / across;
            mesh.normals.emplace_back(std::cos(v) * std::cos(u), std::sin(v), std::cos(v) * std::sin(u));
            mesh.positions.push_back(glm::vec3(2 * std::cos(u), 0, 2 * std::sin(u)) + mesh.normals.back());
            const auto at = [&](std::uint32_t di, std::uint32_t dj) {
                return (i + di) % around * across + (j + dj) % across;
            };
            mesh.indices.insert(mesh.indices.end(),
                                {at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)});
        }
    }
    return mesh;
}

} // namespace sdfx::test
