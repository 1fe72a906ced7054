// A viewer's depth buffer from a 2D field.
#pragma once

#include <sdfx/field/cast.hpp>
#include <sdfx/sight/depths.hpp>

namespace sdfx {
inline namespace SDFX_ISA {

/// Fills one viewer's buffer, as sight_depths() does, from the solid of a 2D field. A viewer inside gets
/// zeros. A ray that runs out of steps is hidden from there on, so nothing is seen through a wall.
template <class Field>
Status sight_depths_from_field(const Viewer& viewer, const Field& field, const CastSettings& settings,
                               std::span<float> depths) {
    if (Status status = detail::sight::validate_buffers({&viewer, 1}, depths.size()); !status) {
        return status;
    }
    for (std::size_t first = 0; first < depths.size(); first += lane_count) {
        const std::size_t count = depths.size() - first < lane_count ? depths.size() - first : lane_count;
        glm::vec2 eyes[lane_count];
        glm::vec2 rays[lane_count];
        Cast2 casts[lane_count];
        for (std::size_t lane = 0; lane < count; ++lane) {
            eyes[lane] = viewer.eye;
            rays[lane] = sdfx::sight_ray(viewer, first + lane, depths.size());
        }
        if (Status status = detail::cast_rays<Field, 2>(field, {eyes, count}, {rays, count}, viewer.range,
                                                        settings, {casts, count}, {});
            !status) {
            return status;
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            depths[first + lane] =
                casts[lane].outcome == CastOutcome::miss ? -1 : casts[lane]->distance / viewer.range;
        }
    }
    return {};
}

} // namespace SDFX_ISA
} // namespace sdfx
