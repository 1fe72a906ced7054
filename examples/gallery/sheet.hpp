// Contact sheets: labelled pictures in rows.
#pragma once

#include "gallery/gallery.hpp"

namespace sdfx::gallery {

/// `draw(index, size)` makes the picture for each label.
Image draw_sheet(glm::ivec2 size, int columns, const std::vector<std::string>& labels,
                 FunctionRef<Image(std::size_t, glm::ivec2)> draw);

} // namespace sdfx::gallery
