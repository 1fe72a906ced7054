// The second half of meshing: write_vertices and write_quads, and for accumulated normals then
// clear_normal_sums, add_triangle_normals and normalize_sums. All are dispatched with VERTEX_ARGUMENTS.
// The mesh is the one that sdfx/mesh/surface_nets.hpp defines.
#include "scratch.hlsl"

static const float SAMPLE_LIMIT = 1.152921505e18; // 2^60, so that a gradient's squared length is finite.

// A thread's vertex. False for the spare threads of the last groups.
bool find_vertex(uint3 group, uint thread, out uint vertex) {
    vertex = group_number(group) * GROUP_SIZE + thread;
    return vertex < scratch.Load(TOTALS_ADDRESS);
}

// `v` at unit length, or `fallback` if it vanishes.
float3 unit_or(float3 v, float3 fallback) {
    float largest = max(abs(v.x), max(abs(v.y), abs(v.z)));
    return largest >= 1.1754944e-38 ? normalize(v / max(largest, 1.1754944e-38)) : fallback;
}

// The four samples of a square in x and y, clamped, and 1 for each that is inside.
void load_square(uint first, out float4 values, out float4 inside) {
    uint4 bits = uint4(samples.Load2(4u * first), samples.Load2(4u * (first + grid_size.x)));
    inside = float4(is_inside(bits.x), is_inside(bits.y), is_inside(bits.z), is_inside(bits.w));
    values = asfloat(min(bits & 0x7fffffffu, asuint(SAMPLE_LIMIT))) * (1.0 - 2.0 * inside);
}

// The sum of the crossings of four parallel edges.
float sum_crossings(float4 start, float4 end, float4 crossed) {
    float4 gap = abs(start) + abs(end);
    float4 is_tiny = step(gap, 1.1754944e-38);
    return dot(crossed, lerp(abs(start) / (gap + is_tiny), float4(0.5, 0.5, 0.5, 0.5), is_tiny));
}

// The bilinear blend of the rises of four parallel edges.
float blend_rises(float4 rises, float u, float v) {
    return dot(rises, float4(1.0 - u, u, 1.0 - u, u) * float4(1.0 - v, 1.0 - v, v, v));
}

[numthreads(GROUP_SIZE, 1, 1)]
void write_vertices(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint vertex;
    if (!find_vertex(group, thread, vertex)) {
        return;
    }
    uint cell = scratch.Load(entry_address(vertex));
    float4 low, high, low_inside, high_inside;
    load_square(cell, low, low_inside);
    load_square(cell + slice_size(), high, high_inside);

    // Edges along x are in order of y then z, those along y of x then z, and those along z of x then y.
    float4 x_start = float4(low.xz, high.xz), x_end = float4(low.yw, high.yw);
    float4 y_start = float4(low.xy, high.xy), y_end = float4(low.zw, high.zw);
    float4 on_x = abs(float4(low_inside.xz - low_inside.yw, high_inside.xz - high_inside.yw));
    float4 on_y = abs(float4(low_inside.xy - low_inside.zw, high_inside.xy - high_inside.zw));
    float4 on_z = abs(low_inside - high_inside);
    float3 sum = float3(sum_crossings(x_start, x_end, on_x) + on_y.y + on_y.w + on_z.y + on_z.w,
                        sum_crossings(y_start, y_end, on_y) + on_x.y + on_x.w + on_z.z + on_z.w,
                        sum_crossings(low, high, on_z) + on_x.z + on_x.w + on_y.z + on_y.w);
    float3 offset = sum / dot(on_x + on_y + on_z, float4(1.0, 1.0, 1.0, 1.0));
    float3 gradient = float3(blend_rises(x_end - x_start, offset.y, offset.z),
                             blend_rises(y_end - y_start, offset.x, offset.z),
                             blend_rises(high - low, offset.x, offset.y));
    positions.Store3(12u * vertex, asuint(grid_origin + grid_spacing * (float3(coordinates(cell)) + offset)));
    normals.Store3(12u * vertex, asuint(unit_or(gradient, float3(0.0, 1.0, 0.0))));
}

uint vertex_of(uint cell) {
    uint2 rank = scratch.Load2(rank_address(cell / 32u));
    return rank.y + countbits(rank.x & low_bits(cell & 31u));
}

// In spacings, so that squares stay in range.
float3 between(uint from, uint to) {
    return (asfloat(positions.Load3(12u * to)) - asfloat(positions.Load3(12u * from))) / grid_spacing;
}

void store_quad(uint quad, uint4 corners, bool starts_inside) {
    uint4 q = starts_inside ? corners : corners.xwzy;
    float3 first = between(q.x, q.z);
    float3 second = between(q.y, q.w);
    q = dot(second, second) < dot(first, first) ? q.yzwx : q;
    indices.Store3(24u * quad, q.xyz);
    indices.Store3(24u * quad + 12u, q.wxz);
}

// The vertex of a cell's neighbor toward -x comes just before its own.
[numthreads(GROUP_SIZE, 1, 1)]
void write_quads(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint vertex;
    if (!find_vertex(group, thread, vertex)) {
        return;
    }
    uint2 entry = scratch.Load2(entry_address(vertex));
    uint quad = entry.y / 16u;
    bool starts_inside = (entry.y & 8u) != 0u;
    uint below = vertex_of(entry.x - ((entry.y & 5u) != 0u ? grid_size.x : 0u));
    uint behind = vertex_of(entry.x - ((entry.y & 3u) != 0u ? slice_size() : 0u));
    if ((entry.y & 1u) != 0u) {
        store_quad(quad, uint4(vertex, below, vertex_of(entry.x - slice_size() - grid_size.x), behind), starts_inside);
        quad++;
    }
    if ((entry.y & 2u) != 0u) {
        store_quad(quad, uint4(vertex, behind, behind - 1u, vertex - 1u), starts_inside);
        quad++;
    }
    if ((entry.y & 4u) != 0u) {
        store_quad(quad, uint4(vertex, vertex - 1u, below - 1u, below), starts_inside);
    }
}

[numthreads(GROUP_SIZE, 1, 1)]
void clear_normal_sums(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint vertex;
    if (find_vertex(group, thread, vertex)) {
        scratch.Store3(normal_sum_address(vertex), uint3(0u, 0u, 0u));
    }
}

// Integer sums do not depend on the order of the atomic additions.
[numthreads(GROUP_SIZE, 1, 1)]
void add_triangle_normals(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint vertex;
    if (!find_vertex(group, thread, vertex)) {
        return;
    }
    uint entry = scratch.Load(entry_address(vertex) + 4u);
    for (uint i = 0u; i < 2u * countbits(entry & 7u); i++) {
        uint3 corners = indices.Load3(24u * (entry / 16u) + 12u * i);
        float3 u = between(corners.x, corners.y);
        float3 v = between(corners.x, corners.z);
        // Compared, not subtracted: a fused multiply-add would give a triangle of no area a normal.
        float3 area = cross(u, v) * float3(u.yzx * v.zxy != u.zxy * v.yzx);
        uint3 share = asuint(int3(32768.0 * unit_or(area, float3(0.0, 0.0, 0.0))));
        [unroll] for (uint part = 0u; part < 9u; part++) {
            uint unused;
            scratch.InterlockedAdd(normal_sum_address(corners[part / 3u]) + 4u * (part % 3u), share[part % 3u], unused);
        }
    }
}

// A vertex whose sum is zero keeps its gradient normal.
[numthreads(GROUP_SIZE, 1, 1)]
void normalize_sums(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint vertex;
    if (find_vertex(group, thread, vertex)) {
        float3 sum = float3(asint(scratch.Load3(normal_sum_address(vertex))));
        normals.Store3(12u * vertex, asuint(unit_or(sum, asfloat(normals.Load3(12u * vertex)))));
    }
}
