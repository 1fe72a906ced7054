// Lighting terms. n, l and v are unit vectors: the normal, toward the light and toward the camera.
#pragma once

#include <sdfx/core/intrinsics.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// Diffuse light: 1 facing the light, and 0 from a right angle on.
template <Number T>
SDFX_FN T lambert(const Vec3<T>& n, Like<Vec3<T>> l) {
    return sdfx::max(sdfx::dot(n, l), 0);
}

/// Diffuse light that wraps around: 1 facing the light, and 0 only when facing away.
template <Number T>
SDFX_FN T half_lambert(const Vec3<T>& n, Like<Vec3<T>> l) {
    return T(0.5) + T(0.5) * sdfx::dot(n, l);
}

/// A ring of light. It is 0 facing the light, and peaks at 4/27 of `intensity` where dot(n, l) is 2/3.
template <Number T>
SDFX_FN T stylized_diffuse(const Vec3<T>& n, Like<Vec3<T>> l, Like<T> intensity) {
    const T diffuse = sdfx::lambert(n, l);
    return intensity * sdfx::square(diffuse) * (1 - diffuse);
}

/// Phong's highlight, with an exponent of 16 * smoothness. It is 0 where the light is behind the surface.
template <Number T>
SDFX_FN T phong_specular(const Vec3<T>& n, Like<Vec3<T>> l, Like<Vec3<T>> v, Like<T> smoothness) {
    const T incidence = sdfx::dot(n, l);
    const T alignment = sdfx::saturate(sdfx::dot(n * (2 * incidence) - l, v));
    return sdfx::select(incidence > 0, sdfx::pow(alignment, 16 * sdfx::max(smoothness, 0)), 0);
}

/// rim() moved inward by `lift`: at 1 it covers the whole surface, and below 0 it is thinner.
template <Number T>
SDFX_FN T rim_lift(const Vec3<T>& n, Like<Vec3<T>> v, Like<T> power, Like<T> lift) {
    return sdfx::pow(sdfx::saturate(1 - sdfx::saturate(sdfx::dot(n, v)) + lift), sdfx::max(power, 0));
}

/// Light on the silhouette: 1 edge on, and 0 facing the camera. A higher power makes it thinner.
template <Number T>
SDFX_FN T rim(const Vec3<T>& n, Like<Vec3<T>> v, Like<T> power) {
    return sdfx::rim_lift(n, v, power, T(0));
}

/// Rounds a term to the nearest of `steps` even levels from 0 to 1. `steps` is a whole number, at least 2.
/// `softness` is the part of each level's width that blends into the next: 0 is hard, and 1 has no flats.
template <Number T>
SDFX_FN T toon_steps(T term, Like<T> steps, Like<T> softness) {
    const T risers = sdfx::max(sdfx::floor(steps) - 1, 1);
    const T height = sdfx::saturate(term) * risers;
    const T level = sdfx::floor(height);
    const T blend = T(0.5) * sdfx::saturate(softness);
    return (level + sdfx::smoothstep(T(0.5) - blend, T(0.5) + blend, height - level)) / risers;
}

/// The unit normal that a normal map's `texel` (from 0 to 1, green along +v) gives a surface.
/// `normal` and `tangent` may be interpolated. The bitangent is cross(normal, tangent) * tangent.w.
/// `strength` scales the map's x and y. A flat texel, (0.5, 0.5, 1), changes nothing.
template <Number T>
SDFX_FN Vec3<T> mapped_normal(const Vec3<T>& normal, Like<Vec4<T>> tangent, Like<Vec3<T>> texel,
                              Like<T> strength) {
    const Vec3<T> n = sdfx::normalize(normal);
    const Vec3<T> t = sdfx::normalize(sdfx::xyz(tangent) - n * sdfx::dot(n, sdfx::xyz(tangent)));
    const Vec3<T> b = sdfx::cross(n, t) * tangent.w;
    const Vec3<T> local = texel * 2 - 1;
    return sdfx::normalize((t * local.x + b * local.y) * strength + n * local.z);
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
