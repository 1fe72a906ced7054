#include "catalogue/entry.hpp"

#include <sdfx/sdf/conics.hpp>
#include <sdfx/sdf/lattices.hpp>
#include <sdfx/sdf/polyhedra.hpp>
#include <sdfx/sdf/revolved.hpp>

namespace sdfx::catalogue {
namespace shapes_3d {
namespace {

Numbers<3, false> start() {
    return place("a", -0.6f, -0.4f, 0.2f);
}

Numbers<3, false> end() {
    return place("b", 0.6f, 0.5f, -0.2f);
}

std::vector<Entry> members() {
    return {
        SDFX_ENTRY(sphere, exact, point<3>(), size("radius", 0.9f)),
        SDFX_ENTRY(box, exact, point<3>(), size("half_size", 0.8f, 0.5f, 0.6f)),
        SDFX_ENTRY(round_box, exact, point<3>(), size("half_size", 0.8f, 0.5f, 0.6f), size("radius", 0.2f)),
        SDFX_ENTRY(box_frame, bound(), point<3>(), vector("half_size", 0.3f, 1, 0.8f, 0.5f, 0.6f),
                   number("thickness", 0, 0.25f, 0.14f)),
        SDFX_ENTRY(plane, exact, point<3>(), vector("normal", 0.1f, 1, 0.2f, 1.0f, 0.1f),
                   place("offset", 0.0f)),
        SDFX_ENTRY(torus, exact, point<3>(), number("major", 0.4f, 1, 0.8f), number("minor", 0, 0.4f, 0.3f)),
        SDFX_ENTRY(capped_torus, trigonometric(exact), point<3>(), number("major", 0.5f, 1, 0.8f),
                   number("minor", 0, 0.25f, 0.25f), number("half_angle", 0, 2.5f, 2.1f)),
        SDFX_ENTRY(link, exact, point<3>(), number("major", 0.3f, 1, 0.5f), number("minor", 0, 0.3f, 0.2f),
                   size("half_length", 0.45f)),
        SDFX_ENTRY(capsule, exact, point<3>(), start(), end(), size("radius", 0.35f)),
        SDFX_ENTRY(cylinder, exact, point<3>(), size("radius", 0.6f), size("half_height", 0.7f)),
        SDFX_ENTRY(round_cylinder, exact, point<3>(), size("radius", 0.8f), size("half_height", 0.5f),
                   size("edge_radius", 0.2f)),
        SDFX_ENTRY(oriented_cylinder, exact, point<3>(), start(), end(), size("radius", 0.4f)),
        SDFX_ENTRY(infinite_cylinder, exact, point<3>(), size("radius", 0.5f)),
        SDFX_ENTRY(tube, exact, point<3>(), number("radius", 0.3f, 1, 0.65f),
                   number("half_width", 0, 0.3f, 0.12f), size("half_height", 0.5f)),
        SDFX_ENTRY(cone, exact, point<3>(), size("radius", 0.7f), size("height", 1.0f)),
        SDFX_ENTRY(capped_cone, exact, point<3>(), size("bottom_radius", 0.8f), size("top_radius", 0.35f),
                   size("half_height", 0.6f)),
        SDFX_ENTRY(oriented_cone, exact, point<3>(), start(), end(), size("radius_a", 0.55f),
                   size("radius_b", 0.2f)),
        SDFX_ENTRY(infinite_cone, trigonometric(exact), point<3>(), number("half_angle", 0, 3.1f, 0.5f)),
        SDFX_ENTRY(round_cone, exact, point<3>(), start(), end(), size("radius_a", 0.5f),
                   size("radius_b", 0.2f)),
        SDFX_ENTRY(triangular_prism, exact, point<3>(), size("radius", 1.0f), size("half_height", 0.4f)),
        SDFX_ENTRY(hexagonal_prism, exact, point<3>(), size("radius", 0.9f), size("half_height", 0.4f)),
        SDFX_ENTRY(regular_prism, trigonometric(exact), point<3>(), size("radius", 0.9f),
                   whole("sides", 3, 12, 5.0f), size("half_height", 0.4f)),
        SDFX_ENTRY(solid_angle, trigonometric(exact), point<3>(), size("radius", 1.0f),
                   number("half_angle", 0, 3.1f, 0.8f)),
        SDFX_ENTRY(cut_sphere, exact, point<3>(), size("radius", 0.9f), place("height", -0.2f)),
        SDFX_ENTRY(cut_hollow_sphere, trigonometric(exact), point<3>(), number("radius", 0.6f, 1, 0.9f),
                   number("height", -0.55f, 0.4f, 0.2f), number("half_width", 0, 0.2f, 0.06f)),
        SDFX_ENTRY(bitten_sphere, exact, point<3>(), number("radius", 0.6f, 1, 0.9f),
                   number("cut_radius", 0, 0.75f, 0.65f), number("cut_offset", 0.2f, 1.5f, 0.85f)),
        SDFX_ENTRY(spindle, exact, point<3>(), size("radius", 0.5f), size("half_height", 1.0f)),
        SDFX_ENTRY(ellipsoid, loose(100, exact), point<3>(), size("radii", 1.0f, 0.5f, 0.7f)),
        SDFX_ENTRY(ellipsoid_bound, bound(), point<3>(), size("radii", 1.0f, 0.5f, 0.7f)),
        SDFX_ENTRY(tetrahedron, exact, point<3>(), size("radius", 1.0f)),
        SDFX_ENTRY(octahedron, exact, point<3>(), size("radius", 1.0f)),
        SDFX_ENTRY(dodecahedron, loose(16, exact), point<3>(), size("radius", 1.0f)),
        SDFX_ENTRY(icosahedron, loose(16, exact), point<3>(), size("radius", 1.0f)),
        SDFX_ENTRY(pyramid, exact, point<3>(), size("half_width", 0.7f), size("height", 1.0f)),
        SDFX_ENTRY(triangle, exact, point<3>(), start(), end(), place("c", -0.6f, 0.8f, -0.3f)),
        SDFX_ENTRY(gyroid, trigonometric(bound()), point<3>(), number("period", 0.5f, 3, 1.2f)),
        SDFX_ENTRY(schwarz_p, trigonometric(bound()), point<3>(), number("period", 0.5f, 3, 1.1f)),
        SDFX_ENTRY(sphere_brush, value, point<3>(), place("center", 0.0f, 0.0f, 0.0f), size("radius", 1.0f)),
    };
}

const bool added = add_family(2, "3D shapes", members());

} // namespace
} // namespace shapes_3d
} // namespace sdfx::catalogue
