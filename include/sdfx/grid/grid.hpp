// Dense grids of samples. They vary fastest in x, then y, then z.
#pragma once

#include <sdfx/core/bounds.hpp>

#include <cstddef>
#include <span>

namespace sdfx {

/// Samples that someone else owns. Sample (x, y, z) lies at origin + spacing * (x, y, z).
struct GridView {
    std::span<const float> samples;
    glm::ivec3 size{0}; ///< Samples on each axis.
    glm::vec3 origin{0};
    float spacing = 1;
};

} // namespace sdfx
