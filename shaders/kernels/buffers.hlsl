// The resources that the digging kernels share. docs/gpu.md gives their sizes and the order of dispatches.
// All buffers are raw, since Direct3D 11 takes no other kind as an index or argument buffer.
#ifndef SDFX_KERNELS_BUFFERS_HLSL
#define SDFX_KERNELS_BUFFERS_HLSL

RWByteAddressBuffer samples : register(u0);   // A float each, x fastest.
RWByteAddressBuffer positions : register(u1); // Three floats a vertex.
RWByteAddressBuffer normals : register(u2);
RWByteAddressBuffer indices : register(u3);
RWByteAddressBuffer arguments : register(u4); // 64 bytes, laid out as below.
RWByteAddressBuffer scratch : register(u5);

cbuffer Grid : register(b6) {
    uint3 grid_size;
    float grid_spacing;
    float3 grid_origin;
    uint vertex_room;
    uint index_room;
};

// In bytes.
static const uint DRAW_ARGUMENTS = 0u;    // An indexed indirect draw, which is empty if the mesh did not fit.
static const uint TILE_ARGUMENTS = 20u;   // An indirect dispatch over the tiles that hold any of the surface.
static const uint VERTEX_ARGUMENTS = 32u; // An indirect dispatch over the vertices.
static const uint NEEDED_COUNTS = 44u;    // The vertices and indices of the whole mesh, and 1 if it fitted.

static const uint GROUP_SIZE = 256u;
// Dispatches are this many groups wide, since one dimension holds only 65,535.
static const uint DISPATCH_WIDTH = 1024u;

uint group_number(uint3 group) {
    return group.y * DISPATCH_WIDTH + group.x;
}

uint3 dispatch_size(uint groups) {
    return uint3(min(groups, DISPATCH_WIDTH), (groups + DISPATCH_WIDTH - 1u) / DISPATCH_WIDTH, 1u);
}

uint slice_size() {
    return grid_size.x * grid_size.y;
}

uint sample_count() {
    return slice_size() * grid_size.z;
}

uint3 coordinates(uint index) {
    uint rows = index / grid_size.x;
    uint z = rows / grid_size.y;
    return uint3(index - rows * grid_size.x, rows - z * grid_size.y, z);
}

// These read the bits, so that no compiler or denormal setting changes the answer.
bool is_inside(uint sample_bits) {
    return sample_bits - 0x80000001u < 0x7f800000u;
}

bool is_not_a_number(uint sample_bits) {
    return (sample_bits & 0x7fffffffu) > 0x7f800000u;
}

#endif
