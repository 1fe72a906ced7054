// From clip space to triangles on the screen.
#pragma once

#include <sdfx/raster/detail/storage.hpp>
#include <sdfx/raster/draw_settings.hpp>

#include <algorithm>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail::raster {
inline namespace SDFX_ISA {

/// Positions snap to 256ths of a pixel, as on GPUs. Coverage is then decided exactly, in integers.
inline constexpr int subpixel_bits = 8;
inline constexpr int subpixels = 1 << subpixel_bits;

/// Triangles are cut only where they leave this many half screens. It keeps positions within 24 bits.
inline constexpr double guard_band = 4;

/// Planes 0 to 3 are the guard band's sides, 4 is the near plane and 5 the far one.
inline constexpr int plane_count = 6;
inline constexpr std::uint32_t not_finite_bit = 1U << plane_count;

/// Positive inside.
inline double plane_distance(const glm::dvec4& clip, int plane) {
    const double distances[plane_count] = {guard_band * clip.w + clip.x,
                                           guard_band * clip.w - clip.x,
                                           guard_band * clip.w + clip.y,
                                           guard_band * clip.w - clip.y,
                                           clip.z,
                                           clip.w - clip.z};
    return distances[plane];
}

/// A corner of a triangle on the screen.
struct Corner {
    glm::ivec2 position{0};
    float depth = 0;
    glm::vec3 weights{0}; ///< Of the three vertices, divided by w: these are linear on the screen.
};

/// `clip` lies within the planes, up to rounding, and its w is above 0.
inline Corner project(const glm::dvec4& clip, const glm::dvec3& weights, glm::ivec2 size) {
    const double inverse_w = 1 / clip.w;
    const auto snap = [](double coordinate, int pixels) {
        // Truncation rounds down only above zero, so the value is shifted there and back.
        constexpr int shift = 1 << 24;
        const double held = std::max(-guard_band, std::min(coordinate, guard_band));
        return static_cast<int>((held + 1) * pixels * (0.5 * subpixels) + (shift + 0.5)) - shift;
    };
    return {{snap(clip.x * inverse_w, size.x), snap(-clip.y * inverse_w, size.y)},
            static_cast<float>(clip.z * inverse_w),
            glm::vec3(weights * inverse_w)};
}

/// Less than this, and 1 / w would overflow once multiplied by an edge function.
inline constexpr double least_w = 1e-22;

inline ScreenVertex to_screen(const glm::vec4& clip, glm::ivec2 size) {
    if (!detail::is_finite(clip)) {
        return {.outside = not_finite_bit};
    }
    const glm::dvec4 precise(clip);
    std::uint32_t outside = precise.w < least_w ? 1U << 4U : 0;
    for (int plane = 0; plane < plane_count; ++plane) {
        outside |= raster::plane_distance(precise, plane) < 0 ? 1U << plane : 0;
    }
    if (outside != 0) {
        return {.clip = clip, .outside = outside};
    }
    const Corner corner = raster::project(precise, glm::dvec3(1), size);
    return {clip, corner.position, corner.depth, corner.weights.x, 0};
}

/// A triangle while it is cut by the planes, one after another (Sutherland and Hodgman).
struct ClipPolygon {
    struct Point {
        glm::dvec4 clip{0};
        glm::dvec3 weights{0};
    };

    /// Each plane adds one point at most; the rest is room for rounding.
    static constexpr int capacity = 16;
    Point points[capacity];
    int count = 0;

    void add(const Point& point) {
        if (count < capacity) {
            points[count++] = point;
        }
    }

    /// Always from the inner point, so that two triangles cut their shared edge at the same place.
    static Point crossing(const Point& inner, const Point& outer, int plane) {
        const double distance = raster::plane_distance(inner.clip, plane);
        const double t = distance / (distance - raster::plane_distance(outer.clip, plane));
        Point point{inner.clip + (outer.clip - inner.clip) * t,
                    inner.weights + (outer.weights - inner.weights) * t};
        // Between huge coordinates the line above cancels to noise; the plane itself is known exactly.
        const double on_plane[plane_count] = {-guard_band, guard_band, -guard_band, guard_band, 0, 1};
        point.clip[static_cast<glm::length_t>(plane / 2)] = on_plane[plane] * point.clip.w;
        return point;
    }

    [[nodiscard]] ClipPolygon cut(int plane) const {
        ClipPolygon kept;
        for (int i = 0; i < count; ++i) {
            const Point& from = points[i];
            const Point& to = points[(i + 1) % count];
            const bool from_inside = raster::plane_distance(from.clip, plane) >= 0;
            if (from_inside) {
                kept.add(from);
            }
            if (from_inside != (raster::plane_distance(to.clip, plane) >= 0)) {
                kept.add(from_inside ? crossing(from, to, plane) : crossing(to, from, plane));
            }
        }
        return kept;
    }
};

/// Writes the corners of what lies within the planes, and returns their number.
SDFX_NOINLINE inline int clip_triangle(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c,
                                       glm::ivec2 size, Corner* corners) {
    ClipPolygon polygon;
    polygon.add({glm::dvec4(a.clip), {1, 0, 0}});
    polygon.add({glm::dvec4(b.clip), {0, 1, 0}});
    polygon.add({glm::dvec4(c.clip), {0, 0, 1}});
    for (int plane = plane_count - 1; plane >= 0; --plane) {
        polygon = polygon.cut(plane);
    }
    int count = 0;
    for (int i = 0; i < polygon.count; ++i) {
        if (polygon.points[i].clip.w >= least_w) {
            corners[count++] = raster::project(polygon.points[i].clip, polygon.points[i].weights, size);
        }
    }
    return count;
}

/// Twice the triangle's area in subpixels: positive when clockwise as seen, since y runs down.
inline std::int64_t doubled_area(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Calls visit(a, b, c, is_front) for each part of a triangle that survives clipping and culling, with the
/// corners clockwise.
template <class Visit>
SDFX_INLINE void for_each_part(const Storage& storage, const std::uint32_t* indices, Cull cull, Visit visit) {
    const auto cull_or_visit = [&](const Corner& first, const Corner& second, const Corner& third) {
        const std::int64_t area = raster::doubled_area(first.position, second.position, third.position);
        const bool is_front = area < 0;
        if (area != 0 && cull != (is_front ? Cull::front : Cull::back)) {
            visit(first, is_front ? third : second, is_front ? second : third, is_front);
        }
    };
    const ScreenVertex& a = storage.vertices[indices[0]];
    const ScreenVertex& b = storage.vertices[indices[1]];
    const ScreenVertex& c = storage.vertices[indices[2]];
    const std::uint32_t outside = a.outside | b.outside | c.outside;
    if (outside == 0) {
        cull_or_visit({a.position, a.depth, {a.inverse_w, 0, 0}}, {b.position, b.depth, {0, b.inverse_w, 0}},
                      {c.position, c.depth, {0, 0, c.inverse_w}});
    } else if ((outside & not_finite_bit) == 0 && (a.outside & b.outside & c.outside) == 0) {
        Corner corners[ClipPolygon::capacity];
        const int count = raster::clip_triangle(a, b, c, storage.size, corners);
        for (int i = 2; i < count; ++i) {
            cull_or_visit(corners[0], corners[i - 1], corners[i]);
        }
    }
}

} // namespace SDFX_ISA
} // namespace sdfx::detail::raster

#include <sdfx/core/pop_macros.hpp>
