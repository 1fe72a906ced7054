// The depth buffer that cone_of_sight() reads: one ray for each bin across a view.
//
// Entry 0 is at the left edge of the view, as cone_bin() counts. Each ray runs through the middle of its bin,
// and its entry is the hit's distance over the range, or -1 for no hit within the range.
#pragma once

#include <sdfx/core/parallel.hpp>
#include <sdfx/sight/detail/depth_strip.hpp>

namespace sdfx {

/// The most rays in one viewer's buffer.
inline constexpr std::size_t max_sight_bins = 65536;

/// The unit direction of the ray through the middle of `bin`.
[[nodiscard]] inline glm::vec2 sight_ray(const Viewer& viewer, std::size_t bin, std::size_t bins) {
    const detail::sight::Frame frame(viewer);
    const double across = bins > 0 ? (2 * static_cast<double>(bin) + 1) / static_cast<double>(bins) : 1;
    return glm::vec2(
        detail::sight::turn(frame.facing, detail::sight::heading(frame.half_angle * (1 - across))));
}

namespace detail::sight {

inline Status validate_buffers(std::span<const Viewer> viewers, std::size_t entries) {
    if (viewers.empty() ? entries != 0 : entries == 0 || entries % viewers.size() != 0) {
        return Status::error(
            StatusCode::size_mismatch,
            "each viewer needs the same number of depths, at least 1, but %zu viewers have %zu",
            viewers.size(), entries);
    }
    if (entries > viewers.size() * max_sight_bins) {
        return Status::error(StatusCode::limit_exceeded, "a viewer may have %zu depths, but has %zu",
                             max_sight_bins, entries / viewers.size());
    }
    for (std::size_t i = 0; i < viewers.size(); ++i) {
        if (const Status status = sdfx::validate(viewers[i]); !status) {
            return Status::error(status.code(), "viewer %zu: %s", i, status.message());
        }
    }
    return {};
}

} // namespace detail::sight

/// Fills one viewer's buffer from the host's own ray cast. `cast(origin, direction, max_distance)` takes two
/// glm::vec2s and a float, and returns the hit's distance. Anything negative, past the range or NaN is a
/// miss.
template <class RayCast>
Status sight_depths_from_casts(const Viewer& viewer, RayCast&& cast, std::span<float> depths) {
    if (Status status = detail::sight::validate_buffers({&viewer, 1}, depths.size()); !status) {
        return status;
    }
    for (std::size_t bin = 0; bin < depths.size(); ++bin) {
        const float distance = cast(viewer.eye, sdfx::sight_ray(viewer, bin, depths.size()), viewer.range);
        const bool hit = detail::is_finite(distance) && distance >= 0 && distance <= viewer.range;
        depths[bin] = hit ? distance / viewer.range : -1;
    }
    return {};
}

inline namespace SDFX_ISA {

/// Fills a buffer for each viewer. `depths` holds them one after another, so its size sets the number of
/// bins. A viewer that touches an obstacle, or is inside one, gets zeros. It allocates nothing, and takes
/// 16 KB of stack. What is narrower than a bin can fall between two rays; can_see() misses nothing.
inline Status sight_depths(std::span<const Viewer> viewers, const Obstacles& obstacles,
                           std::span<float> depths, ParallelLoop loop = {}) {
    if (Status status = detail::sight::validate_buffers(viewers, depths.size()); !status) {
        return status;
    }
    if (Status status = sdfx::validate(obstacles); !status) {
        return status;
    }
    loop.for_each(viewers.size(), [&](std::size_t index, std::size_t /*worker*/) {
        constexpr std::size_t capacity = detail::DepthStrip::capacity;
        const std::size_t bins = depths.size() / viewers.size();
        for (std::size_t first = 0; first < bins; first += capacity) {
            detail::DepthStrip strip(viewers[index], bins, first,
                                     bins - first < capacity ? bins - first : capacity);
            strip.draw(obstacles);
            strip.write(depths.data() + index * bins + first);
        }
    });
    return {};
}

/// The same for one viewer.
inline Status sight_depths(const Viewer& viewer, const Obstacles& obstacles, std::span<float> depths) {
    return sdfx::sight_depths(std::span<const Viewer>(&viewer, 1), obstacles, depths);
}

} // namespace SDFX_ISA
} // namespace sdfx
