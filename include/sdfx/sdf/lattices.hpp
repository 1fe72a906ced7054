// Triply periodic surfaces, in their usual approximations by sines. Each fills half of space: shell() makes
// a sheet of it.
#pragma once

#include <sdfx/core/intrinsics.hpp>

namespace sdfx {

/// Alan Schoen's gyroid, repeating every `period`. A bound.
template <Number T>
SDFX_FN T gyroid(const Vec3<T>& p, Like<T> period) {
    const Vec3<T> angles = p * sdfx::safe_divide(T(two_pi), period);
    const Vec3<T> cosines = sdfx::cos(angles);
    // The sum's slope reaches sqrt(3) for each radian.
    return sdfx::dot(sdfx::sin(angles), Vec3<T>{cosines.y, cosines.z, cosines.x}) * (period * T(0.091888149));
}

/// Hermann Schwarz's primitive surface, repeating every `period`, with the origin inside. A bound.
template <Number T>
SDFX_FN T schwarz_p(const Vec3<T>& p, Like<T> period) {
    const Vec3<T> cosines = sdfx::cos(p * sdfx::safe_divide(T(two_pi), period));
    return (cosines.x + cosines.y + cosines.z) * (period * T(-0.091888149));
}

} // namespace sdfx
