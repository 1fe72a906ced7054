// Internal: mesh/nets/cell.hpp's vertex without branches or exact divisions, and triangles' normals.
#pragma once

#include <sdfx/cuda/detail/lattice.cuh>
#include <sdfx/mesh/nets/cell.hpp>

namespace sdfx::cuda::detail {

/// Corner i is at (i & 1, i >> 1 & 1, i >> 2).
struct Corners {
    float values[8];
};

__device__ inline Corners load_corners(const Lattice& lattice, const float* samples, std::uint32_t cell) {
    Corners corners;
#pragma unroll
    for (std::uint32_t i = 0; i < 8; i += 2) {
        const float* const pair = samples + (cell + (i >> 1 & 1) * lattice.row + (i >> 2) * lattice.slice);
        corners.values[i] = __ldg(pair);
        corners.values[i + 1] = __ldg(pair + 1);
    }
    return corners;
}

/// `v` at unit length, or `fallback` if no component reaches 2^-126.
__device__ inline glm::vec3 unit_or(glm::vec3 v, glm::vec3 fallback) {
    const float largest = fmaxf(fabsf(v.x), fmaxf(fabsf(v.y), fabsf(v.z)));
    v *= __fdividef(1, largest);
    return largest >= 0x1p-126f ? v * rsqrtf(v.x * v.x + v.y * v.y + v.z * v.z) : fallback;
}

/// For a cell whose corners differ in sign.
__device__ inline sdfx::detail::CellVertex cell_vertex(const Corners& corners) {
    constexpr float limit = sdfx::detail::sample_limit;
    float values[8];
    bool inside[8];
#pragma unroll
    for (int i = 0; i < 8; ++i) {
        inside[i] = sdfx::detail::is_inside(corners.values[i]);
        values[i] = fmaxf(fminf(corners.values[i], limit), -limit); // fminf turns NaN into the limit.
    }
    float rises[3][4];
    float sum[3] = {};
    float crossings = 0;
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
#pragma unroll
        for (int edge = 0; edge < 4; ++edge) {
            const int start = (edge & 1) << u | (edge >> 1) << v;
            const int end = start | 1 << axis;
            rises[axis][edge] = values[end] - values[start];
            const float along = __saturatef(__fdividef(-values[start], rises[axis][edge]));
            if (inside[start] != inside[end]) {
                sum[axis] += along;
                sum[u] += (edge & 1) != 0 ? 1.0f : -0.0f; // Adding -0 compiles to nothing.
                sum[v] += (edge & 2) != 0 ? 1.0f : -0.0f;
                crossings += 1;
            }
        }
    }
    const float share = __fdividef(1, crossings);
    const float offset[3] = {sum[0] * share, sum[1] * share, sum[2] * share};
    float slopes[3];
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
        const float u = offset[(axis + 1) % 3];
        const float v = offset[(axis + 2) % 3];
        const float* const rise = rises[axis];
        slopes[axis] = (rise[0] * (1 - u) + rise[1] * u) * (1 - v) + (rise[2] * (1 - u) + rise[3] * u) * v;
    }
    return {{offset[0], offset[1], offset[2]}, unit_or({slopes[0], slopes[1], slopes[2]}, {0, 1, 0})};
}

/// a * b - c * d, and exactly zero when the products are equal (Kahan).
__device__ inline float difference_of_products(float a, float b, float c, float d) {
    const float product = __fmul_rn(c, d);
    return fmaf(a, b, -product) + fmaf(-c, d, product);
}

/// What a triangle with edges `u` and `v` adds to the normals of its vertices.
__device__ inline glm::ivec3 normal_share(glm::vec3 u, glm::vec3 v) {
    const glm::vec3 cross{difference_of_products(u.y, v.z, u.z, v.y),
                          difference_of_products(u.z, v.x, u.x, v.z),
                          difference_of_products(u.x, v.y, u.y, v.x)};
    return glm::ivec3(32768.0f * unit_or(cross, glm::vec3(0)));
}

} // namespace sdfx::cuda::detail
