// A field as the tiled mesher sees it. The mesher is compiled once, and only these loops for each field.
#pragma once

#include <sdfx/field/detail/batch.hpp>
#include <sdfx/mesh/tiles/batch.hpp>
#include <sdfx/mesh/tiles/tile.hpp>

#include <optional>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

/// Points are in lattice coordinates. Batches are padded to whole packs. A gradient is per spacing.
class FieldProbe {
public:
    virtual ~FieldProbe() = default;
    virtual void values(PointBatch& batch) const = 0;
    virtual void gradients(PointBatch& batch) const = 0;
    virtual void ranges(BoxBatch& batch) const = 0;
    /// A cheaper field that is the same near the surface within the box, or null if there is none.
    [[nodiscard]] virtual std::shared_ptr<const FieldProbe> narrowed(const glm::vec3& low,
                                                                     const glm::vec3& high) const = 0;
};

struct ProbeFrame {
    glm::vec3 origin{0};
    float spacing = 1;
    std::optional<Bounds> cap = {}; ///< The field is intersected with this box.
};

inline namespace SDFX_ISA {

/// `Held` is a field, or a reference to one.
template <class Held>
class ProbeOf final : public FieldProbe {
public:
    ProbeOf(Held field, const ProbeFrame& frame) : field_(std::forward<Held>(field)), frame_(frame) {}

    SDFX_FLATTEN void values(PointBatch& __restrict batch) const override {
        for (std::size_t i = 0; i < batch.count; i += 2 * lane_count) {
            const std::size_t j = i + second_pack(batch.count - i);
            const PackPair value = at(position(detail::paired(batch.points.load(i), batch.points.load(j))));
            clamp_samples(value.first).store(batch.values + i);
            clamp_samples(value.second).store(batch.values + j);
        }
    }

    SDFX_FLATTEN void gradients(PointBatch& __restrict batch) const override {
        for (std::size_t i = 0; i < batch.count; i += lane_count) {
            const Dual<Pack> result = at(sdfx::make_dual(position(batch.points.load(i))));
            clamp_samples(result.value).store(batch.values + i);
            batch.gradients.store(i, Vec3<Pack>(result.dx, result.dy, result.dz) * Pack(frame_.spacing));
        }
    }

    SDFX_FLATTEN void ranges(BoxBatch& __restrict batch) const override {
        for (std::size_t i = 0; i < batch.count; i += lane_count) {
            const Interval<Pack> range =
                at(sdfx::make_interval(position(batch.lows.load(i)), position(batch.highs.load(i))));
            range.low.store(batch.least + i);
            range.high.store(batch.most + i);
        }
    }

    [[nodiscard]] std::shared_ptr<const FieldProbe> narrowed(const glm::vec3& low,
                                                             const glm::vec3& high) const override {
        if constexpr (requires { field_.within(Bounds{}, 0.0f); }) {
            return std::make_shared<ProbeOf<decltype(field_.within(Bounds{}, 0.0f))>>(
                field_.within(Bounds{position(low), position(high)}, 3 * frame_.spacing), frame_);
        } else {
            return nullptr;
        }
    }

private:
    template <class T>
    [[nodiscard]] SDFX_INLINE Vec3<T> position(const Vec3<T>& point) const {
        return point * T(frame_.spacing) + Vec3<T>(frame_.origin);
    }

    template <class T>
    [[nodiscard]] SDFX_INLINE T at(const Vec3<T>& p) const {
        const T value = detail::value_at(field_, p);
        if (!frame_.cap) {
            return value;
        }
        const T beyond = sdfx::max_component(sdfx::max(frame_.cap->low - p, p - frame_.cap->high));
        if constexpr (std::is_same_v<T, Interval<Pack>>) {
            return sdfx::max(beyond, value);
        } else {
            return sdfx::select(beyond > value, beyond, value); // Unlike max(), it keeps a NaN everywhere.
        }
    }

    Held field_;
    ProbeFrame frame_;
};

/// Measures `count` points: point_of(i) gives each, and take(i, value, gradient) gets its results.
template <class PointOf, class Take>
void measure_each(const FieldProbe& probe, std::size_t count, const PointOf& point_of, const Take& take) {
    PointBatch batch;
    for (std::size_t start = 0; start < count; start += batch_size) {
        batch.count = batch_count(start, count);
        for (std::size_t i = 0; i < batch.count; ++i) {
            batch.points.set(i, point_of(start + i));
        }
        batch.points.pad(batch.count);
        probe.gradients(batch);
        for (std::size_t i = 0; i < batch.count; ++i) {
            take(start + i, batch.values[i], batch.gradients.get(i));
        }
    }
}

/// Pads the batch first.
inline void find_ranges(const FieldProbe& probe, BoxBatch& batch) {
    batch.lows.pad(batch.count);
    batch.highs.pad(batch.count);
    probe.ranges(batch);
}

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
