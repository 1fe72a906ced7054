// Kernels that write samples: fill_grid, dig_sphere and fill_sphere.
#include "../sdfx.hlsl"
#include "buffers.hlsl"

// Define this first to start from a field of your own, such as an exported one.
#ifndef SDFX_FIELD
#define SDFX_FIELD(p) sdfx_box(p, box_half_size)
#endif

cbuffer Brush : register(b7) {
    float3 brush_center;
    float brush_radius;
    float3 box_half_size;
};

// How far beyond its radius a brush writes, in spacings.
static const float BRUSH_MARGIN = 2.0;

uint sample_address(uint3 at) {
    return 4u * (at.x + grid_size.x * (at.y + grid_size.y * at.z));
}

// Dispatch grid_size / (16, 4, 4) groups, rounded up.
[numthreads(16, 4, 4)]
void fill_grid(uint3 at : SV_DispatchThreadID) {
    if (all(at < grid_size)) {
        float3 p = grid_origin + grid_spacing * float3(at);
        samples.Store(sample_address(at), asuint(SDFX_FIELD(p)));
    }
}

// A brush that is not finite, or has no radius, changes nothing.
void apply_sphere(uint3 thread, bool digs) {
    float3 middle = (brush_center - grid_origin) / grid_spacing;
    float reach = brush_radius / grid_spacing + BRUSH_MARGIN;
    bool is_usable = all((asuint(float4(middle, reach)) & 0x7fffffffu) < 0x7f800000u) && brush_radius > 0.0;
    uint3 at = uint3(clamp(ceil(middle - reach), 0.0, float3(grid_size))) + thread;
    float to_center = length(float3(at) - middle);
    if (is_usable && all(at < grid_size) && to_center <= reach) {
        float to_sphere = to_center * grid_spacing - brush_radius;
        uint old = samples.Load(sample_address(at));
        bool rises = !is_not_a_number(old) && -to_sphere > asfloat(old);
        bool falls = is_not_a_number(old) || to_sphere < asfloat(old);
        if (digs ? rises : falls) {
            samples.Store(sample_address(at), asuint(digs ? -to_sphere : to_sphere));
        }
    }
}

// For both, dispatch min(2 * brush_radius / grid_spacing + 6, grid_size) / (16, 4, 4) groups, rounded up.
[numthreads(16, 4, 4)]
void dig_sphere(uint3 thread : SV_DispatchThreadID) {
    apply_sphere(thread, true);
}

[numthreads(16, 4, 4)]
void fill_sphere(uint3 thread : SV_DispatchThreadID) {
    apply_sphere(thread, false);
}
