// A cone of sight, on a quad with the viewer at its center, facing +u. Alpha blended, with no depth writes.
#include "surface.hlsl"

cbuffer Material : register(b1) {
    SdfxConeSettings settings; // Its color starts at byte 32.
    float bins;
    int viewer; // The row of depths to read.
};

// The output of sdfx::sight_depths as a float texture: a column for each bin and a row for each viewer.
Texture2D depths : register(t2);

Surface vertex_main(Vertex input) {
    return to_surface(input);
}

float4 pixel_main(Surface surface) : SV_Target {
    int bin = int(sdfx_cone_bin(surface.uv, settings.angle_degrees, bins));
    return sdfx_cone_of_sight(surface.uv, depths.Load(int3(bin, viewer, 0)).r, settings);
}
