// What a Framebuffer holds: tiles of samples, and the memory that draws reuse.
#pragma once

#include <sdfx/raster/image.hpp>

namespace sdfx::detail::raster {

/// One tile's samples stay in the cache while its triangles are drawn.
inline constexpr int tile_side = 32;
inline constexpr int max_samples_per_pixel = 4;
inline constexpr int varying_count = 16;

/// A vertex's position, normal, tangent, uv and color, one after another.
struct alignas(64) Varyings {
    float values[varying_count];
};

/// A vertex as the rasterizer sees it.
struct ScreenVertex {
    glm::vec4 clip{0};
    glm::ivec2 position{
        0}; ///< In 256ths of a pixel. This and the next two hold only if it needs no clipping.
    float depth = 0;
    float inverse_w = 0;
    std::uint32_t outside = 0; ///< A bit for each plane that it lies beyond.
};

struct Storage {
    glm::ivec2 size{0};
    glm::ivec2 tile_counts{0};
    int samples = 1;
    glm::vec4 clear_color{0};

    /// Tile by tile, then row by row, with a pixel's samples side by side.
    std::vector<glm::vec4> colors;
    std::vector<float> depths;
    /// A tile is cleared when first drawn to, so an empty one costs no memory traffic.
    std::vector<std::uint8_t> tile_is_drawn;

    std::vector<ScreenVertex> vertices;
    std::vector<Varyings> varyings;
    /// For each run of triangles, and each tile: the triangles that may touch it, in order.
    std::vector<std::vector<std::size_t>> bins;

    [[nodiscard]] std::size_t tile_count() const { return tile_is_drawn.size(); }

    [[nodiscard]] std::size_t samples_per_tile() const {
        return std::size_t{tile_side} * tile_side * static_cast<std::size_t>(samples);
    }

    [[nodiscard]] std::size_t tile_at(int column, int row) const {
        return detail::pixel_count({tile_counts.x, row}) + static_cast<std::size_t>(column);
    }

    /// The tile's top left pixel.
    [[nodiscard]] glm::ivec2 tile_origin(std::size_t tile) const {
        const int index = static_cast<int>(tile);
        return {index % tile_counts.x * tile_side, index / tile_counts.x * tile_side};
    }

    /// Where a pixel's samples start within its tile.
    [[nodiscard]] int offset_in_tile(int x, int y) const {
        return ((y & (tile_side - 1)) * tile_side + (x & (tile_side - 1))) * samples;
    }
};

} // namespace sdfx::detail::raster
