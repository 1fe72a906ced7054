// Shows `results(p)` by the rules of tools/catalogue/picture.cpp. The page defines VIEW, SOLID, HAS_ALPHA and ON_BALL.
const float REACH = 1.5;
const vec3 BACKGROUND = vec3(0.012, 0.018, 0.035);
const int DISTANCE = 0, DOMAIN = 1, VALUE = 2, COLOR = 3;

uniform float size;
uniform vec2 orbit;
out vec4 pixel_color;

vec4 results(vec3 p);

vec4 from_uv(vec3 p) { return vec4(p.xy / (2.0 * REACH) + 0.5, 0.0, 0.0); }
vec4 from_normal(vec3 p) { return vec4(p.xy / 1.2, sqrt(max(1.0 - dot(p.xy, p.xy) / 1.44, 0.0)), 0.0); }
vec4 from_circle(vec3 p) { return vec4(sdfx_circle(p.xy - vec2(0.45, 0.4), 0.65)); }
vec4 from_square(vec3 p) { return vec4(sdfx_rectangle(p.xy + vec2(0.25, 0.15), vec2(0.8, 0.6))); }
vec4 from_hex_edge(vec3 p) { return vec4(sdfx_hex_tile(from_uv(p).xy, 8.0).edge); }
vec4 from_across(vec3 p, float low, float high) { return vec4(mix(low, high, from_uv(p).x)); }
vec4 from_upward(vec3 p, float low, float high) { return vec4(mix(low, high, from_uv(p).y)); }
vec4 from_point(vec3 p, float low, float high) { return vec4(SOLID == 1 ? p : p * (high / REACH), 0.0); }

float shown_distance(vec3 p) {
    vec3 q = results(p).xyz;
    float bar = sdfx_box(q - vec3(0.15, 0.0, 0.0), vec3(0.4, 0.12, 0.2));
    return VIEW == DISTANCE ? q.x : min(bar, sdfx_sphere(q - vec3(0.45, 0.15, 0.0), 0.2));
}

float solid_field(vec3 p) {
    return max(shown_distance(p), sdfx_sphere(p, 1.3));
}

vec3 solid(vec2 at) {
    vec3 back = vec3(sin(orbit.x) * cos(orbit.y), sin(orbit.y), cos(orbit.x) * cos(orbit.y));
    vec3 right = vec3(cos(orbit.x), 0.0, -sin(orbit.x));
    vec3 start = (right * at.x + cross(back, right) * at.y) * (VIEW == DOMAIN ? 0.75 : 1.0) + back * 1.3;
    float along = 0.0;
    for (int i = 0; i < 96 && along < 2.6; i++) {
        float clearance = solid_field(start - back * along);
        if (clearance <= 0.004) {
            break;
        }
        along += min(0.6 * clearance, 0.2);
    }
    // A loop whose length the compiler cannot see keeps it from inlining the field six times.
    vec3 slope = vec3(0.0);
    for (int i = min(int(size), 0); i < 6; i++) {
        vec3 axis = vec3(equal(ivec3(i / 2), ivec3(0, 1, 2))) * (i % 2 == 0 ? 1.0 : -1.0);
        slope += axis * solid_field(start - back * along + axis * 0.002);
    }
    float light = pow(sdfx_half_lambert(sdfx_normalize_3d(slope), vec3(-0.2, 0.8, 0.566)) + 1e-4, 4.0);
    return along < 2.6 ? mix(vec3(0.05, 0.015, 0.04), vec3(1.0, 0.42, 0.12), light) : BACKGROUND;
}

float wrapped(float x) {
    return x < -1.0 || x > 1.001 ? fract(x * 0.145) : abs(x);
}

vec3 plane(vec2 at, float pixel) {
    if (VIEW == DISTANCE || VIEW == DOMAIN) {
        float d = shown_distance(vec3(at, 0.0));
        SdfxContourSettings look =
            SdfxContourSettings(0.2, 0.006, 0.0, 0.0, vec4(1.0, 0.3, 0.07, 1.0), vec4(0.035, 0.2, 0.42, 1.0));
        vec3 lines = sdfx_contour_color(d, 2.0 * pixel, look).rgb * exp(-2.0 * abs(d));
        return mix(lines, vec3(1.0, 0.95, 0.85), sdfx_fill_coverage(abs(d) - 0.018, pixel));
    }
    vec4 result = results(vec3(at, 0.3));
    vec3 color = (result.x < 0.0 ? vec3(0.1, 0.4, 1.0) : vec3(1.0, 0.75, 0.45)) * wrapped(result.x);
    if (VIEW == COLOR) {
        color = HAS_ALPHA ? mix(BACKGROUND, result.rgb, clamp(result.a, 0.0, 1.0))
                          : vec3(wrapped(result.x), wrapped(result.y), wrapped(result.z));
    }
    return ON_BALL ? mix(BACKGROUND, color, sdfx_fill_coverage(sdfx_circle(at, 1.2), pixel)) : color;
}

void main() {
    const vec2 OFFSETS[4] = vec2[](vec2(-1.0, -3.0), vec2(3.0, -1.0), vec2(-3.0, 1.0), vec2(1.0, 3.0));
    float pixel = 2.0 * REACH / size;
    vec3 sum = vec3(0.0);
    for (int i = min(int(size), 0); i < 4; i++) {
        vec2 at = (gl_FragCoord.xy + OFFSETS[i] / 8.0) * pixel - vec2(REACH, REACH + 0.1);
#if SOLID
        sum += solid(at);
#else
        sum += plane(at, pixel);
#endif
    }
    vec3 color = clamp(sum / 4.0, 0.0, 1.0);
    pixel_color = vec4(mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color)), 1.0);
}
