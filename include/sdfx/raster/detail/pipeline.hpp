// Sorts triangles into tiles, and draws the tiles through the parallel loop.
#pragma once

#include <sdfx/core/parallel.hpp>
#include <sdfx/raster/detail/tile.hpp>

#include <span>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail::raster {
inline namespace SDFX_ISA {

inline Status validate_draw(const Storage& storage, std::size_t vertex_count,
                            std::span<const std::uint32_t> indices) {
    if (storage.tile_count() == 0) {
        return Status::error(StatusCode::invalid_argument, "the framebuffer has no size: call clear() first");
    }
    if (indices.size() % 3 != 0) {
        return Status::error(StatusCode::size_mismatch, "%llu indices do not make whole triangles",
                             static_cast<unsigned long long>(indices.size()));
    }
    if (vertex_count > 0xffffffffU) {
        return Status::error(StatusCode::limit_exceeded, "%llu vertices are too many for 32-bit indices",
                             static_cast<unsigned long long>(vertex_count));
    }
    for (const std::uint32_t index : indices) {
        if (index >= vertex_count) {
            return Status::error(StatusCode::invalid_argument, "index %u is past the %llu vertices",
                                 static_cast<unsigned>(index), static_cast<unsigned long long>(vertex_count));
        }
    }
    return {};
}

/// `shade(first, last)` fills the clip positions and varyings of those vertices.
inline void shade_vertices(Storage& storage, std::size_t count, ParallelLoop loop,
                           FunctionRef<void(std::size_t, std::size_t)> shade) {
    constexpr std::size_t run_length = 512;
    storage.vertices.resize(std::max(storage.vertices.size(), count));
    storage.varyings.resize(storage.vertices.size());
    loop.for_each((count + run_length - 1) / run_length, [&](std::size_t run, std::size_t) {
        const std::size_t last = std::min((run + 1) * run_length, count);
        shade(run * run_length, last);
        for (std::size_t index = run * run_length; index < last; ++index) {
            storage.vertices[index] = raster::to_screen(storage.vertices[index].clip, storage.size);
        }
    });
}

/// Lists the triangles from `first` up to `last` in the bins of the tiles that they may touch.
inline void bin_triangles(const Storage& storage, const std::uint32_t* indices, std::size_t first,
                          std::size_t last, Cull cull, std::vector<std::size_t>* bins) {
    std::for_each(bins, bins + storage.tile_count(), [](std::vector<std::size_t>& bin) { bin.clear(); });
    const PixelRange screen = {glm::ivec2(0), storage.size - 1};
    for (std::size_t triangle = first; triangle < last; ++triangle) {
        raster::for_each_part(
            storage, indices + 3 * triangle, cull,
            [&](const Corner& a, const Corner& b, const Corner& c, bool) {
                const PixelRange range =
                    raster::pixels_near(a.position, b.position, c.position, storage.samples, screen);
                if (range.empty()) {
                    return;
                }
                for (int row = range.low.y / tile_side; row <= range.high.y / tile_side; ++row) {
                    for (int column = range.low.x / tile_side; column <= range.high.x / tile_side; ++column) {
                        std::vector<std::size_t>& bin = bins[storage.tile_at(column, row)];
                        if (bin.empty() || bin.back() != triangle) {
                            bin.push_back(triangle);
                        }
                    }
                }
            });
    }
}

template <int Samples>
void draw_tile(Storage& storage, std::size_t tile, std::size_t run_count, const std::uint32_t* indices,
               const DrawSettings& settings, BatchShader shader) {
    TileRasterizer<Samples> rasterizer(storage, tile, settings, shader);
    for (std::size_t run = 0; run < run_count; ++run) {
        for (const std::size_t triangle : storage.bins[run * storage.tile_count() + tile]) {
            rasterizer.draw(indices + 3 * triangle);
        }
    }
    rasterizer.flush();
}

/// Draws with the vertices that `storage` holds. Each tile meets its triangles in the caller's order, so the
/// picture does not depend on the thread count.
inline void rasterize(Storage& storage, std::span<const std::uint32_t> indices, const DrawSettings& settings,
                      BatchShader shader, ParallelLoop loop) {
    constexpr std::size_t least_run = 1024;
    const std::size_t triangle_count = indices.size() / 3;
    const std::size_t tile_count = storage.tile_count();
    const std::size_t run_count = std::min(triangle_count / least_run + 1, 4 * loop.worker_count() - 3);
    const std::size_t run_length = triangle_count / run_count + 1;
    storage.bins.resize(std::max(storage.bins.size(), run_count * tile_count));
    loop.for_each(run_count, [&](std::size_t run, std::size_t) {
        raster::bin_triangles(storage, indices.data(), run * run_length,
                              std::min((run + 1) * run_length, triangle_count), settings.cull,
                              &storage.bins[run * tile_count]);
    });
    loop.for_each(tile_count, [&](std::size_t tile, std::size_t) {
        bool is_touched = false;
        for (std::size_t run = 0; run < run_count; ++run) {
            is_touched = is_touched || !storage.bins[run * tile_count + tile].empty();
        }
        if (is_touched && storage.samples == 1) {
            raster::draw_tile<1>(storage, tile, run_count, indices.data(), settings, shader);
        } else if (is_touched) {
            raster::draw_tile<max_samples_per_pixel>(storage, tile, run_count, indices.data(), settings,
                                                     shader);
        }
    });
}

} // namespace SDFX_ISA
} // namespace sdfx::detail::raster

#include <sdfx/core/pop_macros.hpp>
