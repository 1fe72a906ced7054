// An outline. Draw it after the surface, with front faces culled: opaque with depth writes, or additive
// without them. For a hard-edged mesh, bind the result of sdfx::outline_normals as the normals.
#include "surface.hlsl"

cbuffer Material : register(b1) {
    float4 color;
    float thickness; // In world units.
    float pixels;    // Added to it on screen.
};

float4 vertex_main(Vertex input) : SV_Position {
    Surface surface = to_surface(input);
    float3 position = sdfx_outline_position(surface.position, surface.normal, thickness);
    float4 clip_position = mul(world_to_clip, float4(position, 1.0));
    float4 clip_normal = mul(world_to_clip, float4(surface.normal, 0.0));
    return sdfx_outline_clip_position(clip_position, clip_normal, pixels, viewport);
}

float4 pixel_main() : SV_Target {
    return color;
}
