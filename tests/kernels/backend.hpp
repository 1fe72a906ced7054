// Digging and meshing on a GPU. Each test program links one implementation.
#pragma once

#include <sdfx/grid/grid.hpp>
#include <sdfx/mesh/normals.hpp>

namespace sdfx::test {

/// Every word of the output buffers starts as this.
inline constexpr std::uint32_t untouched = 0x7fc12345;

struct DeviceMesh {
    Mesh buffers; ///< All of their room.
    std::size_t vertices = 0;
    std::size_t indices = 0;
    std::size_t drawn_indices = 0;
    bool fits = false;
};

struct Sphere {
    glm::vec3 center;
    float radius;
    bool digs;
};

DeviceMesh mesh_on_device(const Grid& grid, NormalMode normals, std::size_t vertex_room,
                          std::size_t index_room);

/// The samples after the brushes. With a half size above 0, they first become those of a box.
std::vector<float> edit_on_device(const Grid& grid, const glm::vec3& box_half_size,
                                  const std::vector<Sphere>& spheres);

} // namespace sdfx::test
