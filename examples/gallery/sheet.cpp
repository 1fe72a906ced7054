#include "gallery/sheet.hpp"

#include "gallery/lettering.hpp"

#include <algorithm>

namespace sdfx::gallery {

Image draw_sheet(glm::ivec2 size, int columns, const std::vector<std::string>& labels,
                 FunctionRef<Image(std::size_t, glm::ivec2)> draw) {
    Image sheet{size, std::vector<glm::vec4>(detail::pixel_count(size), {0.004f, 0.006f, 0.012f, 1})};
    const int count = static_cast<int>(labels.size());
    const glm::ivec2 cells(columns, (count + columns - 1) / columns);
    const int gap = size.x / 320;
    for (int index = 0; index < count; ++index) {
        const glm::ivec2 cell(index % columns, index / columns);
        const glm::ivec2 low = cell * (size + gap) / cells;
        const glm::ivec2 cell_size = (cell + 1) * (size + gap) / cells - gap - low;
        if (cell_size.x < 1 || cell_size.y < 1) {
            continue;
        }
        const std::string& label = labels[static_cast<std::size_t>(index)];
        Image tile = draw(static_cast<std::size_t>(index), cell_size);
        const glm::vec2 extent(cell_size);
        const float x_height =
            std::min(0.05f * extent.y, 0.85f * extent.x / static_cast<float>(label.size()));
        for (int y = cell_size.y * 86 / 100; y < cell_size.y; ++y) {
            std::for_each_n(&tile.at(0, y), cell_size.x,
                            [](glm::vec4& pixel) { pixel *= glm::vec4(0.1f, 0.1f, 0.1f, 1); });
        }
        draw_label(label, extent * glm::vec2(0.5f, 0.955f), x_height, glm::vec3(0.9f), tile);
        for (int y = 0; y < cell_size.y; ++y) {
            std::copy_n(&tile.at(0, y), cell_size.x, &sheet.at(low.x, low.y + y));
        }
    }
    return sheet;
}

} // namespace sdfx::gallery
