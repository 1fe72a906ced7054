// Sphere tracing (Hart) whose steps are proved clear by intervals, for one ray or a pack of them.
#pragma once

#include <sdfx/field/cast_result.hpp>
#include <sdfx/field/opaque.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {

/// Squares of lengths up to this are finite.
inline constexpr float farthest = 1e18f;

inline bool is_valid(const CastSettings& settings) {
    return is_positive_finite(settings.tolerance) && settings.max_steps >= 0 &&
           is_finite(settings.max_slope) && settings.max_slope >= 0;
}

inline namespace SDFX_ISA {

/// A unit vector for any finite direction but zero, however short or long.
template <Dimension N, class T>
SDFX_INLINE Vec<N, T> unit_direction(const Vec<N, T>& direction) {
    const T largest = sdfx::max_component(sdfx::abs(direction));
    return sdfx::normalize(direction / sdfx::select(largest > 0, largest, 1));
}

template <Dimension N, class T>
struct Ray {
    Vec<N, T> origin;
    Vec<N, T> direction; ///< A unit vector.
    T length;
    T radius;
};

template <class T>
struct Marched {
    T distance;
    T outcome; ///< A CastOutcome.

    [[nodiscard]] SDFX_INLINE Mask<T> is(CastOutcome other) const {
        return outcome == static_cast<float>(other);
    }
    SDFX_INLINE void end(const Mask<T>& where, CastOutcome how) {
        outcome = sdfx::select(where && is(CastOutcome::out_of_steps), static_cast<int>(how), outcome);
    }
};

/// The field, kept out of line so that a march does not hold three inlined copies of it.
template <class Field, Dimension N, class T>
SDFX_NOINLINE SDFX_FLATTEN T probe(const Field& field, const Vec<N, T>& p) {
    return detail::value_at(field, p);
}

template <class Field, Dimension N, class T>
SDFX_INLINE ValueAndGradient<N, T> probe_gradient(const Field& field, const Vec<N, T>& p) {
    const Dual<T> result = detail::probe(field, sdfx::make_dual(p));
    return {result.value, Vec<N, T>(Vec3<T>(result.dx, result.dy, result.dz))};
}

/// `watch(distance, clearance, active)` sees each point on the way, and returns the longest step that it
/// allows.
template <class Field, Dimension N, class T, class Watch>
SDFX_FLATTEN Marched<T> march(const Field& field, const Ray<N, T>& ray, const CastSettings& settings,
                              Watch&& watch) {
    const bool trusts_slope = settings.max_slope > 0;
    const bool needs_gradient = !trusts_slope || sdfx::any(ray.radius > 0);
    const T origin_size = sdfx::max_component(sdfx::abs(ray.origin));
    Marched<T> result{T(0), T(static_cast<int>(CastOutcome::out_of_steps))};
    T steepest = trusts_slope ? settings.max_slope : 1.4142136f;
    T longest = farthest;
    T last_distance = 0;
    T last_clearance = -farthest;
    for (int step = 0; step < settings.max_steps; ++step) {
        const Mask<T> active = result.is(CastOutcome::out_of_steps);
        const T along = result.distance;
        const Vec<N, T> p = ray.origin + ray.direction * along;
        const ValueAndGradient<N, T> here =
            needs_gradient ? detail::probe_gradient(field, p)
                           : ValueAndGradient<N, T>{detail::probe(field, p), ray.direction};
        // Dividing by the slope turns a steep field's value back into a distance.
        const T slope = sdfx::max(sdfx::length(here.gradient), 1);
        const T clearance = (needs_gradient ? here.value / slope : here.value / steepest) - ray.radius;
        const T tolerance = sdfx::max((origin_size + along) * 0x1p-21f, settings.tolerance);

        // Something that rests on a surface may leave it, or slide along it.
        if (step == 0) {
            result.end(clearance < -tolerance, CastOutcome::inside);
        }
        const T closing = last_clearance - clearance;
        const Mask<T> touches =
            clearance < -tolerance ||
            (clearance <= tolerance && closing > 0.01f * sdfx::min(along - last_distance, tolerance));
        const T shortfall = sdfx::clamp(sdfx::safe_divide(clearance * (along - last_distance), closing),
                                        last_distance - along, 16 * tolerance);
        result.end(touches, CastOutcome::hit);
        result.end(along >= ray.length, CastOutcome::miss);
        result.distance = sdfx::select(active && result.is(CastOutcome::hit),
                                       sdfx::min(along + shortfall, ray.length), along);
        const Mask<T> goes_on = result.is(CastOutcome::out_of_steps);
        const T allowed = watch(along, clearance, active);
        if (!sdfx::any(goes_on)) {
            break;
        }

        // A sphere that slides along a surface would otherwise crawl. It can miss a dent of 0.003% of its
        // radius.
        const T least = sdfx::max(tolerance, ray.radius * 0x1p-6f);
        T stride = sdfx::min(sdfx::max(sdfx::min(clearance - 0.5f * tolerance, allowed), least), longest);
        Mask<T> is_clear = true;
        if (trusts_slope) {
            stride = sdfx::min(stride, here.value / steepest);
        } else {
            const Vec<N, T> end = p + ray.direction * stride;
            const Interval<T> range =
                detail::probe(field, sdfx::make_interval(sdfx::min(p, end), sdfx::max(p, end)));
            const Mask<T> has_range = range.low > -farthest || range.high < farthest;
            steepest = sdfx::max(slope, steepest);
            is_clear = range.low > 0 || !has_range || stride <= tolerance;
            longest = sdfx::select(is_clear,
                                   sdfx::max(1.5f * stride, longest * sdfx::select(stride < longest, 1, 0)),
                                   0.5f * stride);
            stride = sdfx::select(has_range, stride, sdfx::min(stride, here.value / steepest));
        }
        stride = sdfx::select(stride > tolerance, stride, tolerance);
        const Mask<T> moves = goes_on && is_clear;
        last_distance = sdfx::select(moves, along, last_distance);
        last_clearance = sdfx::select(moves, clearance, last_clearance);
        result.distance = sdfx::select(moves, sdfx::min(along + stride, ray.length), result.distance);
    }
    return result;
}

template <class Field, Dimension N, class T>
Marched<T> march(const Field& field, const Ray<N, T>& ray, const CastSettings& settings) {
    return detail::march(field, ray, settings,
                         [](const T&, const T&, const Mask<T>&) { return T(farthest); });
}

} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
