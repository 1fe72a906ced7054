// How the meshing kernels lay out the scratch buffer. A cell goes by the index of its lowest corner, a word
// holds one bit for each of 32 indices, and a tile is one group's words.
#ifndef SDFX_KERNELS_SCRATCH_HLSL
#define SDFX_KERNELS_SCRATCH_HLSL

#include "buffers.hlsl"

uint tile_count() {
    return (sample_count() + 32u * GROUP_SIZE - 1u) / (32u * GROUP_SIZE);
}

// The vertices to write, which are none if the mesh did not fit, and the tiles that hold them.
static const uint TOTALS_ADDRESS = 0u;

// A tile's vertices and quads.
uint tally_address(uint tile) {
    return 16u + 8u * tile;
}

// For each tile that holds any of the surface: its number, its first vertex and its first quad.
uint busy_tile_address(uint place) {
    return tally_address(tile_count()) + 16u * place;
}

uint signs_address(uint word) {
    return busy_tile_address(tile_count()) + 4u * word;
}

// A word's cells that have a vertex, and the first of those vertices.
uint rank_address(uint word) {
    return signs_address(tile_count() * GROUP_SIZE) + 8u * word;
}

// A vertex's cell, and its first quad * 16 + a bit for each axis that has one + 8 if the cell starts inside.
uint entry_address(uint vertex) {
    return rank_address(tile_count() * GROUP_SIZE) + 8u * vertex;
}

// Three ints a vertex, only with accumulated normals.
uint normal_sum_address(uint vertex) {
    return entry_address(vertex_room) + 12u * vertex;
}

// The lowest `count` bits, up to 32.
uint low_bits(uint count) {
    return count >= 32u ? 0xffffffffu : (1u << count) - 1u;
}

#endif
