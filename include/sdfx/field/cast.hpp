// Ray casts, sphere sweeps and closest points on any field, in 2D and 3D.
#pragma once

#include <sdfx/field/detail/batch.hpp>
#include <sdfx/field/detail/march.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {
namespace detail {

template <Dimension N>
bool is_castable(const Vec<N, float>& origin, const Vec<N, float>& direction) {
    return detail::is_finite(origin) && detail::is_finite(direction) && direction != Vec<N, float>(0);
}

inline bool is_length(float length) {
    return !detail::is_nan(length) && length >= 0;
}

inline namespace SDFX_ISA {

/// Taken just short of the hit, so that a sheet of no thickness shows the side that was hit.
template <class Field, Dimension N, class T>
Vec<N, T> normal_before(const Field& field, const Vec<N, T>& hit, const Vec<N, T>& direction,
                        const CastSettings& settings) {
    return detail::unit_direction(
        detail::probe_gradient(field, hit - direction * T(0.5f * settings.tolerance)).gradient);
}

template <class Field, Dimension N>
CastN<N> sweep(const Field& field, const Vec<N, float>& origin, const Vec<N, float>& direction, float radius,
               float max_distance, const CastSettings& settings) {
    if (!is_castable(origin, direction) || !is_length(max_distance) || !is_finite(radius) || radius < 0 ||
        !is_valid(settings)) {
        return {};
    }
    const Ray<N, float> ray{origin, detail::unit_direction(direction), sdfx::min(max_distance, farthest),
                            radius};
    const Marched<float> marched = detail::march(field, ray, settings);
    const Vec<N, float> center = origin + ray.direction * marched.distance;
    const Vec<N, float> normal = detail::normal_before(field, center, ray.direction, settings);
    return {static_cast<CastOutcome>(static_cast<int>(marched.outcome)),
            {marched.distance, center - normal * radius, normal}};
}

/// Up to lane_count rays.
template <class Field, Dimension N>
void cast_pack(const Field& field, const Vec<N, float>* origins, const Vec<N, float>* directions,
               std::size_t count, float max_distance, const CastSettings& settings, CastN<N>* casts) {
    Vec<N, float> vectors[2][lane_count];
    float lengths[lane_count] = {};
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        const bool is_used = lane < count && is_castable(origins[lane], directions[lane]);
        vectors[0][lane] = is_used ? origins[lane] : Vec<N, float>(0);
        vectors[1][lane] = is_used ? directions[lane] : Vec<N, float>(1);
        lengths[lane] = is_used ? sdfx::min(max_distance, farthest) : 0;
    }
    const Ray<N, Pack> ray{detail::load_points(vectors[0]),
                           detail::unit_direction(detail::load_points(vectors[1])), Pack::load(lengths), 0};
    const Marched<Pack> marched = detail::march(field, ray, settings);
    const Vec<N, Pack> position = ray.origin + ray.direction * marched.distance;
    detail::store_some_points(position, lane_count, vectors[0]);
    detail::store_some_points(detail::normal_before(field, position, ray.direction, settings), lane_count,
                              vectors[1]);
    float outcomes[lane_count];
    marched.outcome.store(outcomes);
    marched.distance.store(lengths);
    for (std::size_t lane = 0; lane < count; ++lane) {
        casts[lane] = is_castable(origins[lane], directions[lane])
                          ? CastN<N>{static_cast<CastOutcome>(static_cast<int>(outcomes[lane])),
                                     {lengths[lane], vectors[0][lane], vectors[1][lane]}}
                          : CastN<N>{};
    }
}

template <class Field, Dimension N>
Status cast_rays(const Field& field, std::span<const Vec<N, float>> origins,
                 std::span<const Vec<N, float>> directions, float max_distance, const CastSettings& settings,
                 std::span<CastN<N>> casts, ParallelLoop loop) {
    if (!is_length(max_distance) || !is_valid(settings)) {
        return Status::error(StatusCode::invalid_argument,
                             "a cast needs a positive tolerance and no negative limit, but has tolerance %g, "
                             "max_distance %g, max_steps %d and max_slope %g",
                             static_cast<double>(settings.tolerance), static_cast<double>(max_distance),
                             settings.max_steps, static_cast<double>(settings.max_slope));
    }
    Status status = validate_counts(origins.size(), "origins", directions.size(), "directions");
    if (status) {
        status = validate_counts(origins.size(), "origins", casts.size(), "results");
    }
    if (status) {
        loop.for_each((casts.size() + lane_count - 1) / lane_count, [&](std::size_t pack,
                                                                        std::size_t /*worker*/) {
            const std::size_t first = pack * lane_count;
            const std::size_t count = casts.size() - first < lane_count ? casts.size() - first : lane_count;
            detail::cast_pack(field, &origins[first], &directions[first], count, max_distance, settings,
                              &casts[first]);
        });
    }
    return status;
}

} // namespace SDFX_ISA
} // namespace detail

inline namespace SDFX_ISA {

/// Moves a sphere, or in 2D a circle, until it touches the surface. The hit's position is the point of
/// contact. The contact is exact for a true distance, and for any multiple of one above 1; a field that
/// understates distance stops the sphere early.
template <class Field, Dimension N = 3>
CastN<N> sphere_sweep(const Field& field, const Vec<N, float>& origin, float radius,
                      const std::type_identity_t<Vec<N, float>>& direction, float max_distance,
                      const CastSettings& settings = {}) {
    return detail::sweep(field, origin, direction, radius, max_distance, settings);
}

/// The first surface along a ray. `direction` has any length but 0, and `max_distance` may be infinite.
template <class Field, Dimension N = 3>
CastN<N> raycast(const Field& field, const Vec<N, float>& origin,
                 const std::type_identity_t<Vec<N, float>>& direction, float max_distance,
                 const CastSettings& settings = {}) {
    return detail::sweep(field, origin, direction, 0, max_distance, settings);
}

/// Many rays, in SIMD. Neighbors in the spans should run close together. A bad ray is refused on its own.
template <class Field>
Status raycast(const Field& field, std::span<const glm::vec3> origins, std::span<const glm::vec3> directions,
               float max_distance, const CastSettings& settings, std::span<Cast> casts,
               ParallelLoop loop = {}) {
    return detail::cast_rays(field, origins, directions, max_distance, settings, casts, loop);
}

template <class Field>
Status raycast(const Field& field, std::span<const glm::vec2> origins, std::span<const glm::vec2> directions,
               float max_distance, const CastSettings& settings, std::span<Cast2> casts,
               ParallelLoop loop = {}) {
    return detail::cast_rays(field, origins, directions, max_distance, settings, casts, loop);
}

/// The point of the surface nearest to `point`, from inside or out. The hit's distance is negative from
/// inside. It is the nearest of all for a true distance; for any other field, the nearest in its
/// neighborhood.
template <class Field, Dimension N = 3>
CastN<N> closest_point(const Field& field, const Vec<N, float>& point, const CastSettings& settings = {}) {
    if (!detail::is_finite(point) || !detail::is_valid(settings)) {
        return {};
    }
    const float tolerance = sdfx::max(sdfx::max_component(sdfx::abs(point)) * 0x1p-21f, settings.tolerance);
    const float side = detail::probe(field, point) < 0 ? -1.0f : 1.0f;
    CastN<N> best{CastOutcome::out_of_steps, {detail::farthest, point}};
    Vec<N, float> at = point;
    float slide = 1;
    for (int step = 0; step < settings.max_steps && slide > 0x1p-10f && detail::is_finite(at); ++step) {
        const detail::ValueAndGradient<N, float> here = detail::probe_gradient(field, at);
        const float slope = sdfx::length(here.gradient);
        if (!(slope > 1e-6f)) { // A center, where any way is as good.
            at += Vec<N, float>(glm::vec3(0.8f, 0.5f, 0.3f)) *
                  (tolerance * static_cast<float>(1 << (step < 20 ? step : 20)));
            continue;
        }
        // Newton's method reaches the surface, and sliding along it then shortens the way.
        const Vec<N, float> normal = here.gradient / slope;
        at -= normal * (here.value / slope);
        if (sdfx::abs(here.value) > tolerance * slope) {
            continue;
        }
        if (const float distance = sdfx::length(at - point); distance < best->distance) {
            best = {CastOutcome::hit, {distance, at, normal}};
        } else {
            slide *= 0.5f;
        }
        const Vec<N, float> back = point - best->position;
        const Vec<N, float> sideways = back - best->normal * sdfx::dot(back, best->normal);
        if (sdfx::length(sideways) <= tolerance) {
            break;
        }
        at = best->position + sideways * slide;
    }
    best.hit.distance = best ? side * best->distance : 0;
    return best;
}

} // namespace SDFX_ISA
} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
