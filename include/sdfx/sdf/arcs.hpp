// 2D shapes made of circular arcs. The choice of shapes follows Inigo Quilez's.
#pragma once

#include <sdfx/sdf/edges.hpp>
#include <sdfx/sdf/primitives.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx {

/// The points within `half_width` of a circle. Inside it is exact while `half_width` is at most `radius`.
template <Number T>
SDFX_FN T ring(const Vec2<T>& p, Like<T> radius, Like<T> half_width) {
    return sdfx::abs(sdfx::circle(p, radius)) - half_width;
}

/// The part of a ring within `half_angle` of +y, with flat ends.
template <Number T>
SDFX_FN T ring_sector(const Vec2<T>& p, Like<T> radius, Like<T> half_width, Like<T> half_angle) {
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), p.y};
    const Vec2<T> edge = detail::wedge_edge(half_angle);
    const T inner = sdfx::max(radius - half_width, 0);
    const T outer = radius + half_width;
    const T from_center = sdfx::length(q);
    const T radial = sdfx::max(from_center - outer, inner - from_center);
    const T across = q.x * edge.y - q.y * edge.x;
    const T to_end =
        sdfx::length_squared(Vec2<T>{detail::overshoot(sdfx::dot(q, edge), inner, outer), across});
    const T side = detail::wedge_side(q, edge);
    const T squared = sdfx::select(side < 0, sdfx::min(sdfx::square(radial), to_end), to_end);
    return detail::signed_root(squared, sdfx::max(radial, side));
}

/// The part of a disk within `half_angle` of +y.
template <Number T>
SDFX_FN T pie(const Vec2<T>& p, Like<T> radius, Like<T> half_angle) {
    return sdfx::ring_sector(p, T(0.5) * radius, T(0.5) * radius, half_angle);
}

/// The points within `half_width` of the part of a circle that is within `half_angle` of +y.
/// Inside it is exact while the stroke does not overlap itself.
template <Number T>
SDFX_FN T arc(const Vec2<T>& p, Like<T> radius, Like<T> half_width, Like<T> half_angle) {
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), p.y};
    const Vec2<T> edge = detail::wedge_edge(half_angle);
    const T to_end = sdfx::length(q - edge * radius);
    return sdfx::select(detail::wedge_side(q, edge) < 0, sdfx::abs(sdfx::circle(q, radius)), to_end) -
           half_width;
}

/// The part of a disk above y = `height`. The height is held within the disk.
template <Number T>
SDFX_FN T cut_disk(const Vec2<T>& p, Like<T> radius, Like<T> height) {
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), p.y};
    const T level = sdfx::clamp(height, -radius, radius);
    const Vec2<T> corner = Vec2<T>{sdfx::sqrt(sdfx::max((radius - level) * (radius + level), 0)), level};
    const T to_circle = sdfx::circle(q, radius);
    const T to_chord = sdfx::length_squared(Vec2<T>{sdfx::max(q.x - corner.x, 0), q.y - level});
    const Mask<T> faces_arc = detail::wedge_side(q, corner) < 0;
    const T squared = sdfx::select(faces_arc, sdfx::min(sdfx::square(to_circle), to_chord), to_chord);
    return detail::signed_root(squared, sdfx::max(to_circle, level - q.y));
}

/// A lens of two arcs, with its tips on the y axis. Its half width is held to its half height.
template <Number T>
SDFX_FN T vesica(const Vec2<T>& p, Like<Vec2<T>> half_size) {
    const Vec2<T> q = sdfx::abs(p);
    const Vec2<T> size = Vec2<T>{sdfx::min(half_size.x, half_size.y), half_size.y};
    // By curvature, not radius, so that a thin lens keeps its precision.
    const T curvature = sdfx::safe_divide(2 * size.x, sdfx::length_squared(size));
    const Vec2<T> from_waist = Vec2<T>{q.x - size.x, q.y};
    const Vec2<T> spoke = Vec2<T>{curvature * from_waist.x + 1, curvature * from_waist.y};
    const T to_arc =
        (curvature * sdfx::length_squared(from_waist) + 2 * from_waist.x) / (1 + sdfx::length(spoke));
    const Vec2<T> from_tip = Vec2<T>{q.x, q.y - size.y};
    const Vec2<T> tangent = Vec2<T>{-curvature * size.y, 1 - curvature * size.x};
    return sdfx::select(sdfx::dot(from_tip, tangent) > 0 && from_tip.y > 0, sdfx::length(from_tip), to_arc);
}

/// A disk without a second one of `cut_radius`, whose center is `cut_offset` along +x.
template <Number T>
SDFX_FN T moon(const Vec2<T>& p, Like<T> radius, Like<T> cut_radius, Like<T> cut_offset) {
    const T apart = sdfx::abs(cut_offset);
    const Vec2<T> q = Vec2<T>{sdfx::select(cut_offset < 0, -p.x, p.x), sdfx::abs(p.y)};
    const Vec2<T> from_cut = Vec2<T>{q.x - apart, q.y};
    const T outer = sdfx::circle(q, radius);
    const T inner = sdfx::circle(from_cut, cut_radius);
    const T side = sdfx::max(outer, -inner);
    const T horn_x =
        sdfx::safe_divide((radius - cut_radius) * (radius + cut_radius) + sdfx::square(apart), 2 * apart);
    const Vec2<T> horn = Vec2<T>{horn_x, sdfx::sqrt(sdfx::max((radius - horn_x) * (radius + horn_x), 0))};
    const T to_horn = sdfx::length_squared(q - horn);
    const T to_outer = sdfx::select(horn.x * q.y > horn.y * q.x, sdfx::square(outer), to_horn);
    const T to_inner =
        sdfx::select((horn.x - apart) * q.y > horn.y * from_cut.x, sdfx::square(inner), to_horn);
    const Mask<T> has_horns =
        apart > sdfx::abs(radius - cut_radius) && apart < radius + cut_radius && horn.y > 0;
    return sdfx::select(has_horns, detail::signed_root(sdfx::min(to_outer, to_inner), side), side);
}

/// An egg: a half disk of `radius` below the x axis, and an arch above it whose tip has `tip_radius`.
template <Number T>
SDFX_FN T egg(const Vec2<T>& p, Like<T> radius, Like<T> tip_radius) {
    const T core = sdfx::max(radius - tip_radius, 0);
    const Vec2<T> from_far_side = Vec2<T>{sdfx::abs(p.x) + core, p.y};
    const T to_tip = sdfx::length(Vec2<T>{p.x, p.y - T(1.7320508) * core}) + core;
    const T upper =
        sdfx::select(p.y > T(1.7320508) * from_far_side.x, to_tip, sdfx::length(from_far_side) - core);
    return sdfx::select(p.y < 0, sdfx::length(p), upper) - radius;
}

/// A square with its corners on the axes at `size`, and a half disk on each of its upper sides.
template <Number T>
SDFX_FN T heart(const Vec2<T>& p, Like<T> size) {
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), p.y};
    const Vec2<T> flank = detail::edge_offset(q, Vec2<T>{T(0), -size}, Vec2<T>{size, T(0)});
    const T lobe = sdfx::circle(q - T(0.5) * size, T(0.70710678) * size);
    const Mask<T> faces_lobe = q.x + q.y >= size;
    const T upper =
        sdfx::select(faces_lobe, sdfx::square(lobe), sdfx::length_squared(Vec2<T>{q.x, q.y - size}));
    return detail::signed_root(sdfx::min(upper, sdfx::length_squared(flank)),
                               sdfx::select(faces_lobe, lobe, flank.y));
}

/// A cross of four hollow quarter circles, with its tips on the axes at `size`.
template <Number T>
SDFX_FN T round_cross(const Vec2<T>& p, Like<T> size) {
    const Vec2<T> q = Vec2<T>{sdfx::max_component(sdfx::abs(p)), sdfx::min_component(sdfx::abs(p))};
    return sdfx::select(q.x < size, -sdfx::circle(q - size, size), sdfx::length(Vec2<T>{q.x - size, q.y}));
}

/// The hull of a disk at the origin and one at `height` on the y axis.
template <Number T>
SDFX_FN T uneven_capsule(const Vec2<T>& p, Like<T> bottom_radius, Like<T> top_radius, Like<T> height) {
    const Vec2<T> q = Vec2<T>{sdfx::abs(p.x), p.y};
    const T bottom = sdfx::circle(q, bottom_radius);
    const T top = sdfx::circle(Vec2<T>{q.x, q.y - height}, top_radius);
    const T sine = sdfx::clamp(sdfx::safe_divide(bottom_radius - top_radius, height), -1, 1);
    const T cosine = sdfx::sqrt(sdfx::max(1 - sdfx::square(sine), 0));
    const T along = cosine * q.y - sine * q.x;
    const Mask<T> faces_flank = along > 0 && along < cosine * height;
    return sdfx::select(faces_flank, cosine * q.x + sine * q.y - bottom_radius, sdfx::min(bottom, top));
}

/// A doorway: a half disk above the x axis, on a rectangle that reaches `depth` below it.
template <Number T>
SDFX_FN T arch(const Vec2<T>& p, Like<T> radius, Like<T> depth) {
    const T wall = sdfx::circle(Vec2<T>{p.x, sdfx::max(p.y, 0)}, radius);
    return detail::corner_distance(Vec2<T>{wall, -p.y - depth});
}

} // namespace sdfx

#include <sdfx/core/pop_macros.hpp>
