#include "input.hpp"

#include <sdfx/codegen/export_shader.hpp>
#include <sdfx/sdfx.hpp>

namespace sdfx::test {
namespace {

void exercise_casts(const Input& in, const AnyField& field, const AnyField2& flat) {
    const CastSettings settings{.tolerance = in.number(1e-4f, 1e-2f),
                                .max_steps = in.integer(1, 40),
                                .max_slope = in.flag() ? 0 : in.number(2, 3)};
    const glm::vec3 points[] = {in.vec3(-3, 3), in.vec3(-3, 3)};
    const glm::vec3 directions[] = {in.vec3(0.1f, 1), in.vec3(-1, -0.1f)};
    Cast casts[5] = {
        {},
        {},
        raycast(field, points[0], directions[0], in.number(0, 9), settings),
        sphere_sweep(field, points[0], in.number(0, 1), directions[0], in.number(0, 9), settings),
        closest_point(field, points[0], settings)};
    in.done(raycast(field, points, directions, in.number(0, 9), settings, std::span(casts, 2)));
    for (const Cast& cast : casts) {
        const Hit& hit = *cast;
        EXPECT(in.is_fine(hit.distance, cast->position, cast.hit.normal) &&
               !(in.is_sensible && cast.outcome == CastOutcome::refused));
    }
    const Cast2 cast = raycast(flat, in.vec2(-3, 3), in.vec2(0.1f, 1), in.number(0, 9), settings);
    EXPECT(static_cast<bool>(cast) == (cast.outcome == CastOutcome::hit));
    const float shadow = soft_shadow(
        field, points[0], points[1],
        ShadowSettings{.light_radius = in.number(0, 1), .start = in.number(0, 1), .cast = settings});
    const float open = ambient_occlusion(
        field, points[0], directions[0],
        OcclusionSettings{.radius = in.number(0.1f, 1), .samples = in.integer(1, 6), .cast = settings});
    EXPECT(shadow >= 0 && shadow <= 1 && open >= 0 && open <= 1);
}

void exercise_scene(const Input& in, const AnyField& field) {
    const SceneShape shape{.field = field,
                           .position = in.vec3(-1, 1),
                           .rotation = glm::quat(in.number(0.1f, 1), in.vec3(-1, 1)),
                           .scale = in.number(0.5f, 2),
                           .combination =
                               in.one_of({Combination::merge, Combination::subtract, Combination::intersect}),
                           .seam = in.one_of({Seam::sharp, Seam::smooth, Seam::round, Seam::chamfer}),
                           .seam_size = in.number(0, 1),
                           .material = 3};
    Scene scene;
    EXPECT(scene.add({field}) && scene.insert(0, scene[0]));
    in.done(scene.replace(1, shape));
    const SceneRegion region = scene.within(in.bounds()).within(in.bounds(), in.number(0, 1));
    EXPECT(region.size() <= scene.size() && in.is_fine(region(in.vec3(-1, 1))) &&
           scene.material(in.vec3(-1, 1)) <= 3 && scene.remove(0));
    scene.clear();
}

} // namespace

void exercise_fields(const Input& in) {
    const float radius = in.number(0.2f, 1);
    const glm::mat4 matrix(in.number(0.5f, 1));
    const auto generic = [=](auto p) { return merge(sphere(transform(p, matrix), radius), constant(p, 9)); };
    const AnyField field = in.flag()
                               ? AnyField(generic)
                               : AnyField(opaque([=](glm::vec3 p) { return p.y - radius; }, in.number(1, 2)));
    const AnyField2 flat = [=](auto p) { return circle(p, radius); };

    const glm::vec3 points[] = {in.vec3(-2, 2), in.vec3(-2, 2)};
    const glm::vec2 flat_points[] = {in.vec2(-2, 2), in.vec2(-2, 2)};
    float values[2];
    float others[2];
    glm::vec3 gradients[2];
    glm::vec2 flat_gradients[2];
    EXPECT(evaluate(field, points, values) && evaluate(flat, flat_points, values) &&
           gradient(field, points, gradients) && gradient(flat, flat_points, flat_gradients));
    EXPECT(evaluate(field, Coordinates{values, values, values}, others) &&
           evaluate(flat, Coordinates2{values, values}, others));
    EXPECT(in.is_fine(others[1], gradients[1], flat_gradients[1], gradient(field, points[0])));
    const ValueRange range = value_range(field, in.bounds().expanded(in.number(0, 1)));
    EXPECT(!(range.low > range.high) &&
           in.is_fine(range.low, value_range(flat, Bounds2{in.vec2(-1, 0), in.vec2(0, 1)}).high));
    const Dual<float> dual = generic(make_dual(points[0]));
    const Interval<Pack> interval =
        generic(make_interval(Vec3<Pack>(points[0]), Vec3<Pack>(points[0]) + Pack::lane_numbers()));
    EXPECT(in.is_fine(dual.value, dual.dx, dual.dy, dual.dz, interval.low[0], interval.high[lane_count - 1]));

    Grid2 grid;
    if (in.accepted(make_grid(
            GridSettings2{
                .size = {3, 2}, .origin = in.vec2(-1, 1), .spacing = in.number(0.1f, 1), .value = 0},
            grid))) {
        EXPECT(sample_field(flat, grid) && validate(GridView2(grid)) &&
               in.is_fine(grid[{2, 1}], grid.position({2, 1}), grid.bounds().center()));
    }
    exercise_casts(in, field, flat);
    exercise_scene(in, field);

    std::string source;
    const ShaderLanguage language =
        in.one_of({ShaderLanguage::hlsl, ShaderLanguage::glsl, ShaderLanguage::wgsl, ShaderLanguage::godot});
    in.done(export_shader(
        generic, {.language = language, .name = "part", .list_capacity = shader_list_capacity}, source));
    EXPECT(export_shader<2>([](auto p, auto size) { return circle(p, size); }, {"size"},
                            ShaderExportSettings{language}, source));
}

void exercise_sight(const Input& in) {
    const Viewer viewer = turned({.eye = in.vec2(-5, 5),
                                  .facing = in.vec2(0.1f, 1),
                                  .angle_degrees = in.number(0, 360),
                                  .range = in.number(1, 9)},
                                 in.number(-4, 4));
    const Wall walls[] = {{.a = in.vec2(-5, 5), .b = in.vec2(-5, 5)}};
    const CircleObstacle circles[] = {{.center = in.vec2(-5, 5), .radius = in.number(0, 1)}};
    const BoxObstacle boxes[] = {
        {.center = in.vec2(-5, 5), .half_size = in.vec2(0, 1), .rotation = in.number(-4, 4)}};
    const Obstacles obstacles{.walls = walls, .circles = circles, .boxes = boxes};
    const bool is_valid = in.accepted(validate(viewer)) && in.accepted(validate(obstacles));
    const Sighting sighting = can_see(viewer, obstacles, {1, 2});
    EXPECT((sighting.outcome != SightOutcome::refused) == is_valid);

    float depths[9] = {};
    const auto are_depths = [&] {
        return std::ranges::all_of(depths,
                                   [](float depth) { return depth == -1 || (depth >= 0 && depth <= 1); });
    };
    EXPECT(static_cast<bool>(sight_depths(viewer, obstacles, depths)) == is_valid && are_depths());
    in.done(sight_depths(std::span(&viewer, 1), obstacles, depths, {}));
    in.done(sight_depths_from_casts(
        viewer, [&](glm::vec2, glm::vec2, float) { return in.number(0, 9); }, depths));
    EXPECT(are_depths());
    in.done(sight_depths_from_field(viewer, AnyField2([&](auto p) { return circle(p, circles[0].radius); }),
                                    {.max_steps = 20}, depths));
    EXPECT(are_depths());

    std::vector<glm::vec2> fan;
    VisiblePolygonScratch scratch;
    in.done(visible_polygon(viewer, obstacles, {.tolerance = in.number(0.01f, 0.1f)}, fan, scratch));
    EXPECT(std::ranges::all_of(fan, [](glm::vec2 p) { return detail::is_finite(p); }));
    const ViewEdges edges = view_edges(viewer);
    const SightCone cone{.eye = in.vec3(-1, 1),
                         .range = in.number(1, 9),
                         .facing = in.vec3(0.1f, 1),
                         .angle_degrees = in.number(1, 179),
                         .softness = 0,
                         .bias = 0};
    EXPECT(in.is_fine(edges.left, edges.right, sight_ray(viewer, 3, max_sight_bins),
                      sight_cone_matrix(cone, in.number(0, 1))[2]));
}

} // namespace sdfx::test
