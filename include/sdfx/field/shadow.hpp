// Soft shadows and ambient occlusion from a field, in 2D and 3D, for a point or a pack of points.
#pragma once

#include <sdfx/field/detail/march.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

struct ShadowSettings {
    float light_radius = 0.1f; ///< 0 gives a hard shadow.
    /// How much of the way is skipped, so that a surface does not shade itself. On a surface, also start a
    /// little way out along its normal.
    float start = 0;
    CastSettings cast = {};
};

struct OcclusionSettings {
    float radius = 0.5f; ///< Nothing farther away darkens the point.
    int samples = 5;     ///< From 1 to 64.
    CastSettings cast = {};
};

inline namespace SDFX_ISA {

/// How much of a round light reaches `point`: 0 if the line to its center is blocked, however thinly, and 1
/// if nothing enters the cone from the point to the light. The estimate is Inigo Quilez's. A ray that runs
/// out of steps keeps the light that it has. Input that a cast would refuse gives 0.
template <class Field, Dimension N, Number T>
T soft_shadow(const Field& field, const Vec<N, T>& point, Like<Vec<N, T>> light,
              const ShadowSettings& settings = {}) {
    if (!detail::is_valid(settings.cast) ||
        !detail::is_finite(glm::vec2(settings.light_radius, settings.start))) {
        return 0;
    }
    const T whole_way = sdfx::length(light - point);
    const Mask<T> is_finite = whole_way < detail::farthest;
    const T start = sdfx::clamp(settings.start, 0, whole_way);
    const Vec<N, T> direction = sdfx::normalize(light - point);
    const detail::Ray<N, T> ray{point + direction * start, direction,
                                sdfx::select(is_finite, whole_way - start, 0), 0};
    const T spread = sdfx::safe_divide(sdfx::max(settings.light_radius, 0), whole_way);
    T lit = 1;
    const detail::Marched<T> marched = detail::march(
        field, ray, settings.cast, [&](const T& along, const T& clearance, const Mask<T>& active) {
            const T cone = spread * (start + along);
            lit = sdfx::select(active && clearance < lit * cone && cone > 0, clearance / cone, lit);
            // Short steps near the cone find the closest approach, which long ones would turn into bands.
            return sdfx::max(clearance - cone, 0.25f * clearance);
        });
    const Mask<T> blocked = marched.is(CastOutcome::hit) || marched.is(CastOutcome::inside) || !is_finite;
    return sdfx::select(blocked, 0, sdfx::smoothstep(0, 1, lit));
}

/// How open the space above a surface point is, from 0 to 1 on a plane. It compares the field with the height
/// at samples along `normal`, nearer ones counting more (after Alex Evans). Those behind a wall are closed.
/// Input that a cast would refuse gives 0.
template <class Field, Dimension N, Number T>
T ambient_occlusion(const Field& field, const Vec<N, T>& point, Like<Vec<N, T>> normal,
                    const OcclusionSettings& settings = {}) {
    if (!detail::is_valid(settings.cast) || !detail::is_positive_finite(settings.radius) ||
        settings.samples < 1 || settings.samples > 64) {
        return 0;
    }
    const Vec<N, T> up = detail::unit_direction(Vec<N, T>(normal));
    const Mask<T> is_usable = sdfx::length_squared(up) > 0.5f && sdfx::length(point) < detail::farthest;
    const float lift = 4 * settings.cast.tolerance;
    const detail::Ray<N, T> ray{point + up * lift, up, sdfx::select(is_usable, T(settings.radius), 0), 0};
    const detail::Marched<T> marched = detail::march(field, ray, settings.cast);
    const T headroom = sdfx::select(marched.is(CastOutcome::hit), marched.distance, detail::farthest);
    T open = 0;
    float total = 0;
    for (int sample = 1; sample <= settings.samples; ++sample) {
        const float height =
            settings.radius * static_cast<float>(sample) / static_cast<float>(settings.samples);
        const float weight = static_cast<float>(settings.samples + 1 - sample);
        const detail::ValueAndGradient<N, T> here = detail::probe_gradient(field, point + up * height);
        const T clearance = here.value / sdfx::max(sdfx::length(here.gradient), 1);
        open += sdfx::select(is_usable && headroom > height && clearance > 0,
                             weight * sdfx::min(clearance / height, 1), 0);
        total += weight;
    }
    return open / total;
}

} // namespace SDFX_ISA
} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
