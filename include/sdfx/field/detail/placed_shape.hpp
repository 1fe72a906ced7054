// How a Scene evaluates one shape, and how it tells which shapes cannot matter in a region.
#pragma once

#include <sdfx/core/bounds.hpp>
#include <sdfx/core/transform.hpp>
#include <sdfx/field/detail/region_parts.hpp>
#include <sdfx/field/scene_shape.hpp>
#include <sdfx/sdf/combine.hpp>

#include <glm/mat4x3.hpp>

#include <array>
#include <vector>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

struct PlacedShape {
    SceneShape shape;
    glm::mat4x3 to_local;

    template <class T>
    [[nodiscard]] SDFX_INLINE T distance(const Vec3<T>& p) const {
        return shape.field(sdfx::transform(p, to_local)) * T(shape.scale);
    }

    /// Subtraction and intersection are a merge of the outsides.
    template <class T>
    [[nodiscard]] SDFX_INLINE T join(const T& earlier, const T& own) const {
        if (shape.combination == Combination::merge) {
            return merge(earlier, own);
        }
        return -merge(-earlier, shape.combination == Combination::subtract ? own : -own);
    }

    template <class T>
    [[nodiscard]] SDFX_INLINE T merge(const T& a, const T& b) const {
        switch (shape.seam) {
        case Seam::smooth:
            return sdfx::smooth_merge(a, b, shape.seam_size);
        case Seam::round:
            return sdfx::round_merge(a, b, shape.seam_size);
        case Seam::chamfer:
            return sdfx::chamfer_merge(a, b, shape.seam_size);
        default:
            return sdfx::merge(a, b);
        }
    }

    /// While one side of merge() is at most `most`, the other has no effect from this value up.
    template <class T>
    [[nodiscard]] SDFX_INLINE T clear_of(const T& most) const {
        switch (shape.seam) {
        case Seam::smooth:
            return most + shape.seam_size;
        case Seam::round:
            return sdfx::max(most, shape.seam_size);
        case Seam::chamfer:
            return sdfx::max(most, 0.41421357f * most + 1.4142137f * shape.seam_size);
        default:
            return most;
        }
    }
};

struct KeptShape {
    const PlacedShape* placed;
    PartSet parts;
};

inline Status place_shape(SceneShape shape, PlacedShape& placed) {
    const glm::vec4 parts(shape.rotation.x, shape.rotation.y, shape.rotation.z, shape.rotation.w);
    const float size = sdfx::length(parts);
    if (!detail::is_finite(shape.position) || !is_positive_finite(size)) {
        return Status::error(StatusCode::invalid_argument,
                             "a shape needs a finite position and rotation, but is at (%g, %g, %g) with a "
                             "quaternion of length %g",
                             static_cast<double>(shape.position.x), static_cast<double>(shape.position.y),
                             static_cast<double>(shape.position.z), static_cast<double>(size));
    }
    if (!is_positive_finite(shape.scale) || !is_finite(1 / shape.scale) || !is_finite(shape.seam_size) ||
        shape.seam_size < 0) {
        return Status::error(StatusCode::invalid_argument,
                             "a shape needs a positive scale and a seam size of at least 0, not %g and %g",
                             static_cast<double>(shape.scale), static_cast<double>(shape.seam_size));
    }
    glm::quat back = shape.rotation / size;
    back.w = -back.w;
    const auto to_local = [&](const glm::vec3& v) { return sdfx::transform(v, back) / shape.scale; };
    placed.to_local = {to_local({1, 0, 0}), to_local({0, 1, 0}), to_local({0, 0, 1}),
                       to_local(-shape.position)};
    placed.shape = std::move(shape);
    return {};
}

inline namespace SDFX_ISA {

/// Leaves those shapes that can affect a value below `reach` somewhere in `bounds`, and sets their parts.
/// Each part is judged alone. A pass forward bounds the value so far; a pass backward tracks the ceiling
/// above which later merges hide it.
inline void keep_shapes_that_matter(const Bounds& bounds, float reach, std::vector<KeptShape>& shapes) {
    const std::size_t count = shapes.size();
    for (KeptShape& shape : shapes) {
        shape.parts = sdfx::validate(bounds) ? 0 : all_parts;
    }
    const auto shape_at = [&](std::size_t i) -> const PlacedShape& { return *shapes[i].placed; };
    std::vector<std::array<Interval<Pack>, 2>> ranges(count);
    for (std::size_t first = 0; first < 64; first += lane_count) {
        const Pack number = Pack::lane_numbers() + first;
        const Vec3<Pack> part =
            sdfx::mod(sdfx::floor(Vec3<Pack>(number, number * 0.25f, number * 0.0625f)), 4);
        const auto corner = [&](float shift) {
            return bounds.low * (1 - (part + shift) * 0.25f) + bounds.high * ((part + shift) * 0.25f);
        };
        const Vec3<Interval<Pack>> box = sdfx::make_interval(corner(0), corner(1));
        Interval<Pack> so_far = empty_space;
        for (std::size_t i = 0; i < count; ++i) {
            ranges[i] = {so_far, shape_at(i).distance(box)};
            so_far = shape_at(i).join(so_far, ranges[i][1]);
        }
        Pack ceiling = reach < empty_space ? reach : empty_space;
        for (std::size_t i = count; i-- > 0;) {
            const PlacedShape& placed = shape_at(i);
            const auto& [earlier, own] = ranges[i];
            PackMask is_idle = (placed.shape.combination == Combination::subtract ? own.low : -own.high) >
                                   placed.clear_of(-earlier.low) ||
                               earlier.low > ceiling;
            if (placed.shape.combination == Combination::merge) {
                is_idle = own.low > placed.clear_of(sdfx::min(ceiling, earlier.high));
                ceiling = sdfx::select(is_idle, ceiling,
                                       placed.clear_of(sdfx::min(own.high, placed.clear_of(ceiling))));
            }
            if (!sdfx::all(is_idle)) {
                float matters[lane_count];
                sdfx::select(is_idle, 0, 1).store(matters);
                for (std::size_t lane = 0; lane < lane_count; ++lane) {
                    shapes[i].parts |= PartSet{matters[lane] > 0} << (first + lane);
                }
            }
        }
    }
    std::erase_if(shapes, [](const KeptShape& shape) { return shape.parts == 0; });
}

} // namespace SDFX_ISA

} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
