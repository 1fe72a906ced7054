// Labels, in a typeface of lines and arcs.
#pragma once

#include <sdfx/raster/image.hpp>

#include <string_view>

namespace sdfx::gallery {

/// Paints one line of lowercase letters and underscores; anything else is a space.
/// `center` is the middle of its baseline and `x_height` the height of an x, both in pixels.
void draw_label(std::string_view text, glm::vec2 center, float x_height, const glm::vec3& color,
                Image& image);

} // namespace sdfx::gallery
