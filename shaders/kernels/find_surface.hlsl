// The first half of meshing: pack_signs, count_tiles, scan_tiles and list_cells, in that order.
// It reads the samples once. Scans, not atomic appends, place the results, so their order never changes.
#include "scratch.hlsl"

groupshared uint shared_sums[GROUP_SIZE + 16u];

// A group for each tile. Neighbors read neighboring samples, and each 32 threads then transpose their bits.
[numthreads(GROUP_SIZE, 1, 1)]
void pack_signs(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint word = group_number(group) * GROUP_SIZE + thread;
    uint lane = thread & 31u;
    uint first = (word - lane) * 32u + lane;
    uint column = 0u;
    [unroll] for (uint i = 0u; i < 32u; i++) {
        column |= is_inside(samples.Load(4u * min(first + 32u * i, sample_count() - 1u))) ? 1u << i : 0u;
    }
    shared_sums[thread] = column;
    GroupMemoryBarrierWithGroupSync();
    uint signs = 0u;
    [unroll] for (uint bit = 0u; bit < 32u; bit++) {
        signs |= ((shared_sums[thread - lane + bit] >> lane) & 1u) << bit;
    }
    if (group_number(group) < tile_count()) {
        scratch.Store(signs_address(word), signs);
    }
}

// A word's cells that have a vertex, those whose edge along each axis has a quad, and its signs.
struct Crossings {
    uint cells;
    uint3 edges;
    uint inside;
};

// 32 signs from `shift` bits after the start of `word`, and the same from one bit later.
uint2 signs_after(uint word, uint shift) {
    uint2 pair = scratch.Load2(signs_address(min(word + shift / 32u, tile_count() * GROUP_SIZE - 1u)));
    uint bits = shift & 31u;
    uint first = (pair.x >> bits) | ((pair.y << 1u) << (31u - bits));
    return uint2(first, (first >> 1u) | ((pair.y >> bits) << 31u));
}

// What a word may have at most: a cell needs all its corners, and a quad four cells around its edge.
uint4 allowed_crossings(uint word) {
    uint4 allowed = uint4(0u, 0u, 0u, 0u);
    uint3 at = coordinates(word * 32u);
    uint bit = 0u;
    [loop] while (bit < 32u && at.z + 1u < grid_size.z) {
        uint row_end = bit + grid_size.x - at.x;
        bool has_cells = at.y + 1u < grid_size.y;
        uint cells = has_cells ? low_bits(row_end - 1u) & ~low_bits(bit) : 0u;
        uint past_first = at.x == 0u ? cells & (cells - 1u) : cells;
        allowed |= uint4(at.y > 0u && at.z > 0u ? cells : 0u, at.z > 0u ? past_first : 0u,
                         at.y > 0u ? past_first : 0u, cells);
        at = has_cells ? uint3(0u, at.y + 1u, at.z) : uint3(0u, 0u, at.z + 1u);
        bit = row_end;
    }
    return allowed;
}

Crossings crossings_of(uint word) {
    uint2 here = signs_after(word, 0u);
    uint2 above = signs_after(word, grid_size.x);
    uint2 behind = signs_after(word, slice_size());
    uint2 across = signs_after(word, slice_size() + grid_size.x);
    uint2 changes = (here ^ here.x) | (above ^ here.x) | (behind ^ here.x) | (across ^ here.x);
    uint4 found = uint4(uint3(here.y, above.x, behind.x) ^ here.x, changes.x | changes.y);
    if (found.w != 0u) {
        found &= allowed_crossings(word);
    }
    Crossings crossings;
    crossings.cells = found.w;
    crossings.edges = found.xyz;
    crossings.inside = here.x;
    return crossings;
}

// Vertices in the low half and quads in the high half. A whole tile's sums fit.
uint tally_of(Crossings crossings) {
    uint3 quads = countbits(crossings.edges);
    return countbits(crossings.cells) | ((quads.x + quads.y + quads.z) << 16u);
}

// A group for each tile.
[numthreads(GROUP_SIZE, 1, 1)]
void count_tiles(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    if (thread == 0u) {
        shared_sums[0] = 0u;
    }
    GroupMemoryBarrierWithGroupSync();
    uint tally = tally_of(crossings_of(group_number(group) * GROUP_SIZE + thread));
    if (tally != 0u) {
        InterlockedAdd(shared_sums[0], tally);
    }
    GroupMemoryBarrierWithGroupSync();
    if (thread == 0u && group_number(group) < tile_count()) {
        scratch.Store2(tally_address(group_number(group)), uint2(shared_sums[0] & 0xffffu, shared_sums[0] >> 16u));
    }
}

static const uint SCAN_SIZE = 1024u;
groupshared uint3 shared_scan[SCAN_SIZE];

// A tile's vertices, its quads, and 1 if it has any vertex.
uint3 tile_totals(uint tile) {
    uint2 tally = scratch.Load2(tally_address(min(tile, tile_count() - 1u)));
    return tile < tile_count() ? uint3(tally, tally.x > 0u ? 1u : 0u) : uint3(0u, 0u, 0u);
}

// One group. It also writes all the arguments.
[numthreads(SCAN_SIZE, 1, 1)]
void scan_tiles(uint thread : SV_GroupIndex) {
    uint share = (tile_count() + SCAN_SIZE - 1u) / SCAN_SIZE;
    uint3 own = uint3(0u, 0u, 0u);
    for (uint i = 0u; i < share; i++) {
        own += tile_totals(thread * share + i);
    }
    uint3 sum = own;
    [unroll] for (uint reach = 1u; reach < SCAN_SIZE; reach *= 2u) {
        shared_scan[thread] = sum;
        GroupMemoryBarrierWithGroupSync();
        sum += shared_scan[max(thread, reach) - reach] * (thread >= reach ? 1u : 0u);
        GroupMemoryBarrierWithGroupSync();
    }
    uint3 next = sum - own;
    for (uint j = 0u; j < share && own.z > 0u; j++) {
        uint3 totals = tile_totals(thread * share + j);
        if (totals.z > 0u) {
            scratch.Store3(busy_tile_address(next.z), uint3(thread * share + j, next.xy));
        }
        next += totals;
    }
    if (thread == SCAN_SIZE - 1u) {
        bool fits = sum.x <= vertex_room && sum.y <= index_room / 6u;
        uint3 written = sum * (fits ? 1u : 0u);
        scratch.Store2(TOTALS_ADDRESS, written.xz);
        arguments.Store4(DRAW_ARGUMENTS, uint4(6u * written.y, 1u, 0u, 0u));
        arguments.Store(DRAW_ARGUMENTS + 16u, 0u);
        arguments.Store3(TILE_ARGUMENTS, dispatch_size(written.z));
        arguments.Store3(VERTEX_ARGUMENTS, dispatch_size((written.x + GROUP_SIZE - 1u) / GROUP_SIZE));
        arguments.Store3(NEEDED_COUNTS, uint3(sum.x, 6u * min(sum.y, 0xffffffffu / 6u), fits ? 1u : 0u));
    }
}

// The sum of `tally` over the threads before this one: first within runs of 16, then over the runs.
uint sum_before(uint thread, uint tally) {
    shared_sums[thread] = tally;
    GroupMemoryBarrierWithGroupSync();
    uint sum = 0u;
    [unroll] for (uint i = 0u; i < 15u; i++) {
        sum += i < (thread & 15u) ? shared_sums[(thread & ~15u) + i] : 0u;
    }
    if ((thread & 15u) == 15u) {
        shared_sums[GROUP_SIZE + thread / 16u] = sum + tally;
    }
    GroupMemoryBarrierWithGroupSync();
    [unroll] for (uint run = 0u; run < 15u; run++) {
        sum += run < thread / 16u ? shared_sums[GROUP_SIZE + run] : 0u;
    }
    return sum;
}

// Dispatched with TILE_ARGUMENTS.
[numthreads(GROUP_SIZE, 1, 1)]
void list_cells(uint3 group : SV_GroupID, uint thread : SV_GroupIndex) {
    uint busy_tiles = scratch.Load(TOTALS_ADDRESS + 4u);
    uint3 tile = scratch.Load3(busy_tile_address(min(group_number(group), busy_tiles - 1u)));
    uint word = tile.x * GROUP_SIZE + thread;
    Crossings crossings = crossings_of(word);
    uint before = sum_before(thread, tally_of(crossings));
    if (group_number(group) < busy_tiles) {
        uint vertex = tile.y + (before & 0xffffu);
        uint quad = tile.z + (before >> 16u);
        scratch.Store2(rank_address(word), uint2(crossings.cells, vertex));
        for (uint cells = crossings.cells; cells != 0u; cells &= cells - 1u) {
            uint bit = firstbitlow(cells);
            uint4 flags = (uint4(crossings.edges, crossings.inside) >> bit) & 1u;
            uint entry = 16u * quad + flags.x + 2u * flags.y + 4u * flags.z + 8u * flags.w;
            scratch.Store2(entry_address(vertex), uint2(32u * word + bit, entry));
            vertex++;
            quad += flags.x + flags.y + flags.z;
        }
    }
}
