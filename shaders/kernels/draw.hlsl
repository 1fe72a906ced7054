// Draws the kernels' buffers: bind `indices` as the index buffer, and draw with DRAW_ARGUMENTS.
#include "../sdfx.hlsl"

cbuffer Look : register(b0) {
    float4x4 world_to_clip; // Column-major, as GLM stores it.
    float3 color;
    uint flat_normals;
    float3 to_light;
};

ByteAddressBuffer positions : register(t1);
ByteAddressBuffer normals : register(t2);

struct Surface {
    float4 clip_position : SV_Position;
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
};

Surface vertex_main(uint vertex : SV_VertexID) {
    Surface surface;
    surface.position = asfloat(positions.Load3(12u * vertex));
    surface.normal = asfloat(normals.Load3(12u * vertex));
    surface.clip_position = mul(world_to_clip, float4(surface.position, 1.0));
    return surface;
}

float4 pixel_main(Surface surface) : SV_Target {
    // Which way the screen's y runs differs between APIs, so the smooth normal picks the side.
    float3 face = cross(ddy(surface.position), ddx(surface.position));
    face *= dot(face, surface.normal) < 0.0 ? -1.0 : 1.0;
    float3 normal = sdfx_normalize_3d(flat_normals != 0u ? face : surface.normal);
    return float4(color * sdfx_half_lambert(normal, to_light), 1.0);
}
