// Contour lines of a 2D field, on a surface in the world's xz plane. Opaque.
#include "surface.hlsl"

cbuffer Material : register(b1) {
    SdfxContourSettings settings;
    float fillet_radius;
};

// Put your own field here.
float field(float2 p) {
    float circle = sdfx_circle(p - float2(-1.5, 0.0), 2.5);
    float square = sdfx_rectangle(sdfx_rotate_turns(p - float2(1.0, 0.0), 0.125), float2(2.0, 2.0));
    return sdfx_round_merge(circle, square, fillet_radius);
}

Surface vertex_main(Vertex input) {
    return to_surface(input);
}

float4 pixel_main(Surface surface) : SV_Target {
    float value = field(surface.position.xz);
    return sdfx_contour_color(value, fwidth(value), settings);
}
