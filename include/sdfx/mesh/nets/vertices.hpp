// Step two: a pack of listed cells at a time gets its vertices and normals, and joins the edge lists.
#pragma once

#include <sdfx/mesh/nets/lanes.hpp>
#include <sdfx/mesh/nets/scratch.hpp>
#include <sdfx/mesh/nets/window.hpp>

#include <sdfx/core/push_macros.hpp>

namespace sdfx::detail {
inline namespace SDFX_ISA {
namespace nets {

/// A key holds a vertex's offset, in steps of 1/511, at bits 0, 10 and 20. Its sign bit is set if the
/// cell's lowest corner is inside.
inline constexpr std::int32_t key_steps = 511;

/// The samples of a pack of cells. Corner i is at (i & 1, i >> 1 & 1, i >> 2).
struct Corners {
    Floats at[8];
};

/// Where a layer's vertices go. Whole packs are written while `room` lasts.
struct VertexOutput {
    glm::vec3* positions = nullptr;
    glm::vec3* normals = nullptr;
    std::size_t room = 0;
};

SDFX_INLINE Ints magnitude_bits(Floats x) {
    return bits_of(x) & Ints(0x7fffffff);
}

/// Compares by bits, so that NaN is above everything even under -ffast-math.
SDFX_INLINE Flags exceeds(Floats x, float limit) {
    return is_less(bits_of(Floats(limit)), magnitude_bits(x));
}

SDFX_INLINE Corners load_corners(const float* low, const float* high, std::size_t row,
                                 const std::int32_t* cells) {
    const Pairs a = load_pairs(low, cells);
    const Pairs b = load_pairs(low + row, cells);
    const Pairs c = load_pairs(high, cells);
    const Pairs d = load_pairs(high + row, cells);
    Corners corners{{a.first, a.second, b.first, b.second, c.first, c.second, d.first, d.second}};

    const auto squares = [](const Pairs& p, const Pairs& q) {
        return xsimd::fma(p.first, p.first,
                          xsimd::fma(p.second, p.second, xsimd::fma(q.first, q.first, q.second * q.second)));
    };
    if (lane_bits(exceeds(squares(a, b) + squares(c, d), 0.5f * sample_limit * sample_limit)) != 0)
        [[unlikely]] {
        const auto clamp = [](Floats x) {
            const Floats limit = xsimd::select(are_inside(x), Floats(-sample_limit), Floats(sample_limit));
            return xsimd::select(exceeds(x, sample_limit), limit, x);
        };
        corners = {{clamp(a.first), clamp(a.second), clamp(b.first), clamp(b.second), clamp(c.first),
                    clamp(c.second), clamp(d.first), clamp(d.second)}};
    }
    return corners;
}

/// The four edges along one axis, where u and v are the other two axes.
struct AxisEdges {
    Floats along;   ///< The sum of the crossings.
    Floats count;   ///< The crossed edges.
    Floats at_u;    ///< Those at u = 1.
    Floats at_v;    ///< Those at v = 1.
    Floats divisor; ///< The smallest that was used, by magnitude.
};

/// `Step`, `U` and `V` are the distances between corners along the three axes.
template <int Step, int U, int V>
SDFX_INLINE AxisEdges cross_edges(const Corners& corners, const Flags* inside) {
    struct Edge {
        Floats numerator, divisor, count;
    };
    const auto edge = [&](int start) {
        const Flags crossed = differ(inside[start], inside[start + Step]);
        return Edge{keep(crossed, corners.at[start]),
                    xsimd::select(crossed, corners.at[start] - corners.at[start + Step], Floats(1)),
                    keep(crossed, Floats(1))};
    };
    const Edge e0 = edge(0);
    const Edge eu = edge(U);
    const Edge ev = edge(V);
    const Edge euv = edge(U + V);
    // Two crossings share a division, which would otherwise be what all else waits for.
    const Floats low = e0.divisor * eu.divisor;
    const Floats high = ev.divisor * euv.divisor;
    const Floats at_v = ev.count + euv.count;
    return {xsimd::fma(e0.numerator, eu.divisor, eu.numerator * e0.divisor) / low +
                xsimd::fma(ev.numerator, euv.divisor, euv.numerator * ev.divisor) / high,
            e0.count + eu.count + at_v, eu.count + euv.count, at_v,
            xsimd::min(xsimd::abs(low), xsimd::abs(high))};
}

SDFX_INLINE Floats blend(Floats a, Floats b, Floats t) {
    return xsimd::fma(b - a, t, a);
}

/// The gradient of the trilinear blend.
SDFX_INLINE Floats3 gradient_at(const Corners& corners, const Floats3& offset) {
    const Floats* at = corners.at;
    const Floats slopes[4] = {at[1] - at[0], at[3] - at[2], at[5] - at[4], at[7] - at[6]};
    const auto on_edge = [&](std::size_t edge) { return xsimd::fma(slopes[edge], offset.x, at[2 * edge]); };
    const Floats low_slope = on_edge(1) - on_edge(0);
    const Floats high_slope = on_edge(3) - on_edge(2);
    return {blend(blend(slopes[0], slopes[1], offset.y), blend(slopes[2], slopes[3], offset.y), offset.z),
            blend(low_slope, high_slope, offset.z),
            xsimd::fma(high_slope - low_slope, offset.y, on_edge(2) - on_edge(0))};
}

struct Vertices {
    Floats3 offset;
    Floats3 normal;
};

/// Does again, one by one, the lanes whose numbers were too small for the fast formulas.
SDFX_NOINLINE inline void redo_lanes(std::uint32_t which, const float* low, const float* high,
                                     std::size_t row, const std::int32_t* cells, Vertices& vertices) {
    float parts[6][lanes];
    std::memcpy(parts, &vertices, sizeof parts);
    for (; which != 0; which &= which - 1) {
        const int lane = std::countr_zero(which);
        const float* a = low + cells[lane];
        const float* b = high + cells[lane];
        const float samples[8] = {a[0], a[1], a[row], a[row + 1], b[0], b[1], b[row], b[row + 1]};
        const CellVertex vertex = detail::cell_vertex(samples);
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            parts[axis][lane] = vertex.offset[axis];
            parts[axis + 3][lane] = vertex.normal[axis];
        }
    }
    std::memcpy(static_cast<void*>(&vertices), parts, sizeof parts);
}

SDFX_INLINE Ints make_keys(const Floats3& offset, Flags lowest_inside) {
    // Adding 2^23 leaves a rounded integer in the low bits.
    const auto steps = [](Floats x) { return bits_of(xsimd::fma(x, Floats(key_steps), Floats(0x1p23f))); };
    return (steps(offset.x) & Ints(1023)) | (steps(offset.y) << 10) | (steps(offset.z) << 20) |
           bits_of(keep(lowest_inside, from_bits(Ints(INT32_MIN))));
}

SDFX_NOINLINE inline void store_some_vectors(const Floats3& vectors, std::size_t count, glm::vec3* out) {
    glm::vec3 all[lanes];
    store_vectors(vectors, all);
    std::memcpy(static_cast<void*>(out), all, count * sizeof(glm::vec3));
}

/// Makes the vertices of `count` listed cells of layer `z`, between slices `low` and `high`.
SDFX_NOINLINE SDFX_FLATTEN inline void place_vertices(const NetsWindow& window, int z, const float* low,
                                                      const float* high, const std::int32_t* cells,
                                                      std::size_t count, NetsLayer& layer,
                                                      VertexOutput output) {
    const std::size_t row = window.row();
    const float spacing = window.grid.spacing;
    const glm::vec3 origin = window.grid.origin;
    const glm::vec3 first(window.first);
    const glm::vec3 first_edge(window.first_edge);
    const float row_length = static_cast<float>(row);
    const float last_row = static_cast<float>(window.size.y - 2);
    // A little low, so that a cell's row is found exactly or one short.
    const float per_row = (1 - 0x1p-22f) / row_length;
    const Floats layer_z =
        xsimd::fma(Floats(first.z + static_cast<float>(z)), Floats(spacing), Floats(origin.z));
    std::int32_t* const keys = layer.keys();
    std::int32_t* ends[edge_list_count];
    for (std::size_t edge = 0; edge < edge_list_count; ++edge) {
        ends[edge] = layer.list(edge);
    }

    for (std::size_t i = 0; i < count; i += lanes) {
        const Corners corners = load_corners(low, high, row, cells + i);
        const Floats* at = corners.at;
        const Flags inside[8] = {are_inside(at[0]), are_inside(at[1]), are_inside(at[2]), are_inside(at[3]),
                                 are_inside(at[4]), are_inside(at[5]), are_inside(at[6]), are_inside(at[7])};

        const Ints cell = Ints::load_unaligned(cells + i);
        const Ints rows = xsimd::to_int(xsimd::to_float(cell) * Floats(per_row));
        const Floats rest = xsimd::to_float(cell - rows * Ints(static_cast<std::int32_t>(row)));
        const Flags short_by_one = rest >= Floats(row_length);
        const Floats x = rest - keep(short_by_one, Floats(row_length));
        const Floats y = xsimd::to_float(rows) + keep(short_by_one, Floats(1));

        const std::uint32_t used = count - i < lanes ? (1U << (count - i)) - 1 : ~0U;
        const std::uint32_t x_owned = lane_bits(x >= Floats(first_edge.x)) & used;
        const std::uint32_t after_x = lane_bits(x > Floats(0)) & used;
        const std::uint32_t y_owned = lane_bits(y >= Floats(first_edge.y)) & after_x;
        const std::uint32_t after_y = lane_bits(y > Floats(0));
        const std::uint32_t before_y = lane_bits(y < Floats(last_row));
        const auto append = [&](EdgeList edge, int start, int end, std::uint32_t allowed) {
            const std::uint32_t crossed = lane_bits(differ(inside[start], inside[end])) & allowed;
            ends[edge] = append_set_bits<lanes>(crossed, static_cast<std::int32_t>(i), ends[edge]);
        };
        append(x_y0z0, 0, 1, x_owned & after_y);
        append(x_y1z0, 2, 3, x_owned & before_y);
        append(x_y0z1, 4, 5, x_owned & after_y);
        append(x_y1z1, 6, 7, x_owned & before_y);
        append(y_x0z0, 0, 2, y_owned);
        append(y_x0z1, 4, 6, y_owned);
        append(z_x0y0, 0, 4, after_x & after_y);
        append(z_x0y1, 2, 6, after_x & before_y);

        const AxisEdges on_x = cross_edges<1, 2, 4>(corners, inside);
        const AxisEdges on_y = cross_edges<2, 4, 1>(corners, inside);
        const AxisEdges on_z = cross_edges<4, 1, 2>(corners, inside);
        const Floats share = Floats(1) / (on_x.count + on_y.count + on_z.count);
        Floats3 offset{(on_x.along + (on_y.at_v + on_z.at_u)) * share,
                       (on_y.along + (on_z.at_v + on_x.at_u)) * share,
                       (on_z.along + (on_x.at_v + on_y.at_u)) * share};
        const Floats3 gradient = gradient_at(corners, offset);
        const Floats squared =
            xsimd::fma(gradient.x, gradient.x, xsimd::fma(gradient.y, gradient.y, gradient.z * gradient.z));
        const Floats scale = Floats(1) / xsimd::sqrt(squared);
        Floats3 normal{gradient.x * scale, gradient.y * scale, gradient.z * scale};

        const Floats tiny(0x1p-100f);
        const Flags too_small =
            (xsimd::min(xsimd::min(on_x.divisor, on_y.divisor), on_z.divisor) < tiny) | (squared < tiny);
        if (const std::uint32_t which = lane_bits(too_small); which != 0) [[unlikely]] {
            Vertices redone{offset, normal};
            redo_lanes(which, low, high, row, cells + i, redone);
            offset = redone.offset;
            normal = redone.normal;
        }
        make_keys(offset, inside[0]).store_unaligned(keys + i);

        const auto place = [&](Floats cell_start, Floats within) {
            return xsimd::fma(within, Floats(spacing), cell_start);
        };
        const Floats3 position{place(place(Floats(origin.x), x + Floats(first.x)), offset.x),
                               place(place(Floats(origin.y), y + Floats(first.y)), offset.y),
                               place(layer_z, offset.z)};
        if (i + lanes <= output.room) [[likely]] {
            store_vectors(position, output.positions + i);
            store_vectors(normal, output.normals + i);
        } else if (i < output.room) {
            store_some_vectors(Floats3{position.x, position.y, position.z}, output.room - i,
                               output.positions + i);
            store_some_vectors(Floats3{normal.x, normal.y, normal.z}, output.room - i, output.normals + i);
        }
    }
    for (std::size_t edge = 0; edge < edge_list_count; ++edge) {
        layer.counts[edge] = static_cast<std::size_t>(ends[edge] - layer.list(edge));
    }
}

} // namespace nets
} // namespace SDFX_ISA
} // namespace sdfx::detail

#include <sdfx/core/pop_macros.hpp>
