// Tells which of a Scene's shapes cannot matter in a box.
#pragma once

#include <sdfx/field/detail/placed_shape.hpp>
#include <sdfx/field/detail/region_parts.hpp>

#include <span>
#include <vector>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

struct KeptShape {
    const PlacedShape* placed;
    PartSet parts;
};

inline namespace SDFX_ISA {

/// Judges a pack of boxes at a time, each alone. A pass forward bounds the value so far; a pass backward
/// tracks the ceiling above which later merges hide it.
class ShapeJudge {
public:
    /// Only values below `reach` count.
    explicit ShapeJudge(float reach) : reach_(reach < empty_space ? reach : empty_space) {}

    /// Adds the lanes in which each shape matters to its parts, from bit `first` up. Returns the range of
    /// the shapes together.
    SDFX_FLATTEN Interval<Pack> judge(const Vec3<Pack>& low, const Vec3<Pack>& high,
                                      std::span<KeptShape> shapes, std::size_t first) {
        steps_.resize(shapes.size() > steps_.size() ? shapes.size() : steps_.size());
        const Vec3<Pack> center = low * 0.5f + high * 0.5f;
        const Vec3<Pack> half_size =
            (high * 0.5f - low * 0.5f) + sdfx::max(-low, high) * PlacedShape::rounding;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            steps_[i].own = shapes[i].placed->range(center, half_size);
        }
        Interval<Pack> so_far = empty_space;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            steps_[i].earlier = so_far;
            so_far = shapes[i].placed->join(so_far, steps_[i].own);
        }
        Pack ceiling = reach_;
        for (std::size_t i = shapes.size(); i-- > 0;) {
            const PackMask is_idle = step_back(*shapes[i].placed, steps_[i], ceiling);
            shapes[i].parts |= PartSet{lane_bits(!is_idle)} << first;
        }
        return so_far;
    }

private:
    struct Step {
        Interval<Pack> earlier;
        Interval<Pack> own;
    };

    /// Tells where the shape is idle, and moves the ceiling from after it to before it.
    static SDFX_INLINE PackMask step_back(const PlacedShape& placed, const Step& step, Pack& ceiling) {
        const auto& [earlier, own] = step;
        if (placed.shape.combination != Combination::merge) {
            const Pack outside = placed.shape.combination == Combination::subtract ? own.low : -own.high;
            return outside > placed.clear_of(-earlier.low) || earlier.low > ceiling;
        }
        const PackMask is_idle = own.low > placed.clear_of(sdfx::min(ceiling, earlier.high));
        if (!sdfx::all(is_idle)) {
            ceiling = sdfx::select(is_idle, ceiling, placed.ceiling_before(ceiling, own));
        }
        return is_idle;
    }

    float reach_;
    std::vector<Step> steps_;
};

/// Leaves those shapes that can affect a value below `reach` somewhere in `bounds`, and sets their parts.
inline void keep_shapes_that_matter(const Bounds& bounds, float reach, std::vector<KeptShape>& shapes) {
    for (KeptShape& shape : shapes) {
        shape.parts = sdfx::validate(bounds) ? 0 : all_parts;
    }
    ShapeJudge judge(reach);
    for (std::size_t first = 0; first < 64; first += lane_count) {
        const Pack number = Pack::lane_numbers() + first;
        const Vec3<Pack> part =
            sdfx::mod(sdfx::floor(Vec3<Pack>(number, number * 0.25f, number * 0.0625f)), 4);
        const auto corner = [&](float shift) {
            return bounds.low * (1 - (part + shift) * 0.25f) + bounds.high * ((part + shift) * 0.25f);
        };
        judge.judge(corner(0), corner(1), shapes, first);
    }
    std::erase_if(shapes, [](const KeptShape& shape) { return shape.parts == 0; });
}

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
