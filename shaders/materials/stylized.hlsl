// The stylized material, with a base texture, a normal map and several lights. Draw outline.hlsl after it.
#include "surface.hlsl"

cbuffer Material : register(b1) {
    SdfxStylizedSettings settings;
};

cbuffer Lights : register(b5) {
    SdfxDirectionalLightList lights;
};

Texture2D base_map : register(t2);
SamplerState map_sampler : register(s3);
Texture2D normal_map : register(t4);

static const float NORMAL_STRENGTH = 0.5;

Surface vertex_main(Vertex input) {
    return to_surface(input);
}

float4 pixel_main(Surface surface) : SV_Target {
    float3 texel = normal_map.Sample(map_sampler, surface.uv).rgb;
    float3 n = sdfx_mapped_normal(surface.normal, surface.tangent, texel, NORMAL_STRENGTH);
    float3 v = normalize(camera_position - surface.position);
    return sdfx_stylized_color(base_map.Sample(map_sampler, surface.uv), n, v, lights, settings);
}
