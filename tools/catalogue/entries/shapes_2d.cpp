#include "catalogue/entry.hpp"

#include <sdfx/sdf/arcs.hpp>
#include <sdfx/sdf/conics.hpp>
#include <sdfx/sdf/polygons.hpp>

namespace sdfx::catalogue {
namespace shapes_2d {
namespace {

Items<glm::vec2, 6> vertices() {
    return {describe_list(place("vertices", 0.0f, 0.0f),
                          {-0.9f, -0.7f, 0.8f, -0.9f, 0.3f, 0, 0.9f, 0.8f, -0.2f, 0.5f, -0.7f, 0.9f})};
}

std::vector<Entry> members() {
    return {
        SDFX_ENTRY(circle, exact, point<2>(), size("radius", 0.8f)),
        SDFX_ENTRY(rectangle, exact, point<2>(), size("half_size", 0.9f, 0.6f)),
        SDFX_ENTRY(round_rectangle, exact, point<2>(), size("half_size", 0.9f, 0.6f), size("radius", 0.3f)),
        SDFX_ENTRY(uneven_rectangle, exact, point<2>(), size("half_size", 0.9f, 0.6f),
                   size("radii", 0.6f, 0.1f, 0.4f, 0.0f)),
        SDFX_ENTRY(chamfer_rectangle, exact, point<2>(), size("half_size", 0.9f, 0.6f),
                   size("chamfer", 0.3f)),
        SDFX_ENTRY(oriented_rectangle, exact, point<2>(), place("a", -0.7f, -0.4f), place("b", 0.7f, 0.5f),
                   size("half_width", 0.3f)),
        SDFX_ENTRY(half_plane, exact, point<2>(), vector("normal", 0.1f, 1, 0.4f, 1.0f),
                   place("offset", 0.2f)),
        SDFX_ENTRY(segment, exact, point<2>(), place("a", -0.7f, -0.4f), place("b", 0.7f, 0.5f),
                   size("radius", 0.25f)),
        SDFX_ENTRY(rhombus, exact, point<2>(), size("half_size", 1.0f, 0.6f)),
        SDFX_ENTRY(trapezoid, exact, point<2>(), size("bottom", 0.9f), size("top", 0.4f),
                   size("half_height", 0.6f)),
        SDFX_ENTRY(parallelogram, exact, point<2>(), size("half_size", 0.7f, 0.5f), place("skew", 0.3f)),
        SDFX_ENTRY(equilateral_triangle, exact, point<2>(), size("radius", 1.0f)),
        SDFX_ENTRY(isosceles_triangle, exact, point<2>(), size("half_width", 0.5f), size("height", 1.0f)),
        SDFX_ENTRY(triangle, exact, point<2>(), place("a", -0.9f, -0.6f), place("b", 0.9f, -0.3f),
                   place("c", -0.3f, 0.9f)),
        SDFX_ENTRY(regular_polygon, trigonometric(exact), point<2>(), size("radius", 0.9f),
                   whole("sides", 3, 12, 5.0f)),
        SDFX_ENTRY(hexagon, exact, point<2>(), size("radius", 0.9f)),
        SDFX_ENTRY(octagon, exact, point<2>(), size("radius", 0.9f)),
        SDFX_ENTRY(polygon, exact, point<2>(), vertices()),
        SDFX_ENTRY(polyline, bound(), point<2>(), vertices(), number("radius", 0, 0.3f, 0.1f)),
        SDFX_ENTRY(star, trigonometric(exact), point<2>(), size("outer", 1.0f), size("inner", 0.45f),
                   whole("points", 2, 12, 5.0f)),
        SDFX_ENTRY(greek_cross, exact, point<2>(), size("half_length", 0.9f), size("half_width", 0.3f)),
        SDFX_ENTRY(diagonal_cross, bound(), point<2>(), size("half_size", 0.6f), size("radius", 0.2f)),
        SDFX_ENTRY(round_cross, exact, point<2>(), size("size", 1.0f)),
        SDFX_ENTRY(arrow, exact, point<2>(), place("tail", -0.9f, -0.4f), place("tip", 1.0f, 0.5f),
                   size("shaft", 0.2f), size("head", 0.55f), size("head_length", 0.8f)),
        SDFX_ENTRY(ring, exact, point<2>(), number("radius", 0.4f, 1, 0.7f),
                   number("half_width", 0, 0.4f, 0.2f)),
        SDFX_ENTRY(ring_sector, trigonometric(exact), point<2>(), size("radius", 0.7f),
                   size("half_width", 0.25f), number("half_angle", 0, 3.1f, 2.1f)),
        SDFX_ENTRY(pie, trigonometric(exact), point<2>(), size("radius", 0.9f),
                   number("half_angle", 0, 3.1f, 2.3f)),
        SDFX_ENTRY(arc, trigonometric(exact), point<2>(), number("radius", 0.5f, 1, 0.75f),
                   number("half_width", 0, 0.25f, 0.2f), number("half_angle", 0, 2.5f, 2.1f)),
        SDFX_ENTRY(cut_disk, exact, point<2>(), size("radius", 0.9f), place("height", -0.4f)),
        SDFX_ENTRY(vesica, exact, point<2>(), size("half_size", 0.5f, 1.0f)),
        SDFX_ENTRY(moon, exact, point<2>(), number("radius", 0.6f, 1, 0.9f),
                   number("cut_radius", 0, 0.75f, 0.75f), number("cut_offset", 0.2f, 1.5f, 0.5f)),
        SDFX_ENTRY(egg, exact, point<2>(), size("radius", 0.7f), size("tip_radius", 0.3f)),
        SDFX_ENTRY(heart, exact, point<2>(), size("size", 0.85f)),
        SDFX_ENTRY(uneven_capsule, exact, point<2>(), size("bottom_radius", 0.6f), size("top_radius", 0.25f),
                   size("height", 0.9f)),
        SDFX_ENTRY(arch, exact, point<2>(), size("radius", 0.7f), size("depth", 0.8f)),
        SDFX_ENTRY(ellipse, loose(40, exact), point<2>(), size("radii", 1.0f, 0.55f)),
        SDFX_ENTRY(ellipsoid_bound, bound(), point<2>(), size("radii", 1.0f, 0.55f)),
        SDFX_ENTRY(parabola, loose(40, exact), point<2>(), number("k", -3, 3, 1.2f)),
        SDFX_ENTRY(quadratic_bezier, loose(40, bound()), point<2>(), place("a", -0.9f, -0.6f),
                   place("b", -0.3f, 1.0f), place("c", 0.9f, -0.2f), number("radius", 0, 0.3f, 0.12f)),
    };
}

const bool added = add_family(1, "2D shapes", members());

} // namespace
} // namespace shapes_2d
} // namespace sdfx::catalogue
