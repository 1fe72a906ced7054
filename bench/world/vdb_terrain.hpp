// Digging and local remeshing in OpenVDB, on one thread.
#pragma once

#include <glm/vec3.hpp>

#include <functional>

namespace sdfx::bench {

/// Returns a function that digs a ball, meshes the box of samples that it changed, and gives the quads'
/// count. The level set holds `distance` within 4 cells of the surface, from 0 up to `size` on each axis.
std::function<std::size_t(const glm::vec3& center, float radius)>
vdb_digger(const std::function<float(glm::vec3)>& distance, const glm::ivec3& size);

} // namespace sdfx::bench
