// The color and depth samples that triangles are drawn into.
#pragma once

#include <sdfx/core/parallel.hpp>
#include <sdfx/raster/detail/storage.hpp>

namespace sdfx {

struct FramebufferSettings {
    glm::ivec2 size{512, 512};
    int samples = 4; ///< 1, or 4 in the standard pattern of Direct3D, Vulkan and Metal.
    glm::vec4 color{0, 0, 0, 1};
};

/// Call clear(), draw into it, then resolve(). It takes 20 bytes a sample, and also keeps the memory that
/// draws need: about 100 bytes a vertex and 8 a triangle. Drawing a frame again allocates nothing.
class Framebuffer {
public:
    /// Sets the size, fills the color and sets every depth to 1. An Image's limit on pixels applies to
    /// samples.
    Status clear(const FramebufferSettings& settings) {
        if (Status status = detail::validate_image_size(settings.size); !status) {
            return status;
        }
        if (settings.samples != 1 && settings.samples != detail::raster::max_samples_per_pixel) {
            return Status::error(StatusCode::invalid_argument, "a pixel has 1 or 4 samples, not %d",
                                 settings.samples);
        }
        if (std::int64_t{settings.size.x} * settings.size.y * settings.samples > max_image_pixels) {
            return Status::error(
                StatusCode::limit_exceeded, "%d x %d pixels of %d samples are past the limit of %d samples",
                settings.size.x, settings.size.y, settings.samples, static_cast<int>(max_image_pixels));
        }
        storage_.size = settings.size;
        storage_.tile_counts = (settings.size + (detail::raster::tile_side - 1)) / detail::raster::tile_side;
        storage_.samples = settings.samples;
        storage_.clear_color = settings.color;
        storage_.tile_is_drawn.assign(detail::pixel_count(storage_.tile_counts), 0);
        storage_.colors.resize(storage_.tile_count() * storage_.samples_per_tile());
        storage_.depths.resize(storage_.colors.size());
        return {};
    }

    /// Zero until the first clear().
    [[nodiscard]] glm::ivec2 size() const { return storage_.size; }

    /// Averages each pixel's samples.
    void resolve(Image& image, ParallelLoop loop = {}) const {
        read_pixels(image, storage_.clear_color, loop, [this](std::size_t first) {
            const glm::vec4* color = &storage_.colors[first];
            return storage_.samples == 1 ? color[0] : ((color[0] + color[1]) + (color[2] + color[3])) * 0.25f;
        });
    }

    /// Writes the depth of each pixel's first sample as a gray: 0 at the near plane and 1 at the far one.
    void resolve_depth(Image& image, ParallelLoop loop = {}) const {
        read_pixels(image, glm::vec4(1), loop,
                    [this](std::size_t first) { return glm::vec4(glm::vec3(storage_.depths[first]), 1); });
    }

    /// For the draw functions; no part of the stable interface.
    [[nodiscard]] detail::raster::Storage& storage() { return storage_; }

private:
    template <class Read>
    void read_pixels(Image& image, const glm::vec4& undrawn, ParallelLoop loop, Read read) const {
        detail::resize_image(image, storage_.size);
        loop.for_each(static_cast<std::size_t>(storage_.tile_counts.y), [&](std::size_t band, std::size_t) {
            const int row = static_cast<int>(band);
            for (int column = 0; column < storage_.tile_counts.x; ++column) {
                const std::size_t tile = storage_.tile_at(column, row);
                const std::size_t first = tile * storage_.samples_per_tile();
                const bool is_drawn = storage_.tile_is_drawn[tile] != 0;
                const glm::ivec2 low = storage_.tile_origin(tile);
                const glm::ivec2 high = low + detail::raster::tile_side;
                for (int y = low.y; y < high.y && y < image.size.y; ++y) {
                    for (int x = low.x; x < high.x && x < image.size.x; ++x) {
                        image.at(x, y) =
                            is_drawn ? read(first + static_cast<std::size_t>(storage_.offset_in_tile(x, y)))
                                     : undrawn;
                    }
                }
            }
        });
    }

    detail::raster::Storage storage_;
};

} // namespace sdfx
