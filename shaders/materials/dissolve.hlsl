// A textured surface that dissolves into hexagons. Draw it with no culling, so that the inside shows through
// the holes, and with alpha to coverage.
#include "surface.hlsl"

static const int BY_HEIGHT = 0; // sdfx_hex_dissolve: progress is its power.
static const int ALONG = 1;     // From start to end.
static const int OUTWARD = 2;   // From start, as far as end.

cbuffer Material : register(b1) {
    float3 emission;
    float hex_scale;
    float3 start; // In world space.
    float progress;
    float3 end;
    float front_width;
    float3 to_light;
    int mode;
};

Texture2D base_map : register(t2);
SamplerState map_sampler : register(s3);

Surface vertex_main(Vertex input) {
    return to_surface(input);
}

float4 pixel_main(Surface surface) : SV_Target {
    float4 base = base_map.Sample(map_sampler, surface.uv);
    base.rgb *= sdfx_half_lambert(normalize(surface.normal), to_light);
    float edge = sdfx_hex_tile(surface.uv, hex_scale).edge;

    float4 color;
    if (mode == BY_HEIGHT) {
        color = sdfx_hex_dissolve(base, edge, surface.position.y, progress, emission);
    } else {
        float front = mode == ALONG
            ? sdfx_dissolve_along_3d(surface.position, start, end, progress, front_width)
            : sdfx_dissolve_outward_3d(surface.position, start, distance(start, end), progress, front_width);
        color = sdfx_dissolve_color(base, edge, front, emission);
    }
    if (color.a <= 0.0) {
        discard;
    }
    return color;
}
