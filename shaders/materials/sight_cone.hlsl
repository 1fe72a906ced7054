// Tints what a cone of sight in space can see. Draw the scene's meshes again with it, alpha blended, with a
// depth test of less or equal.
#include "surface.hlsl"

cbuffer Material : register(b1) {
    float4 color;
    float near_plane; // As given to sdfx::sight_cone_matrix.
    // In depth image texels. Testing a point just off the surface keeps a floor, which the eye sees at a
    // grazing angle, from hiding itself.
    float normal_offset;
    float image_size; // In texels.
    SdfxSightCone cone;
};

// The scene's depth, rendered with sdfx::sight_cone_matrix. Sample it without filtering, and clamped.
Texture2D depth_image : register(t2);
SamplerState depth_sampler : register(s3);

Surface vertex_main(Vertex input) {
    return to_surface(input);
}

float4 pixel_main(Surface surface) : SV_Target {
    float texel = 2.0 * tan(radians(cone.angle_degrees) * 0.5) * distance(surface.position, cone.eye) / image_size;
    float3 p = surface.position + normalize(surface.normal) * (normal_offset * texel);
    float depth = depth_image.SampleLevel(depth_sampler, sdfx_sight_cone_uv(p, cone), 0.0).r;
    return float4(color.rgb, color.a * sdfx_sight_cone(p, sdfx_eye_depth(depth, near_plane, cone.range), cone));
}
