#include "support/allocations.hpp"

#include <sdfx/raster/preview.hpp>
#include <sdfx/sdfx.hpp>

#include <doctest/doctest.h>

using namespace sdfx;

TEST_CASE("a job past a limit is refused before memory is taken for it") {
    const AnyField ball = [](auto p) { return sphere(p, 1); };
    std::vector<float> depths(max_sight_bins + 1);
    Grid grid;
    Mesh mesh;
    Image image;
    const test::AllocationWatch watch;
    for (const Status& status :
         {make_grid({.size = {max_grid_size + 1, 2, 2}}, grid), make_grid({.size = {65536, 65536, 1}}, grid),
          make_grid({.size = glm::ivec3(8192)}, grid),
          Status(mesh_field(ball, {.bounds = Bounds{glm::vec3(-2), glm::vec3(2)}, .spacing = 1e-6f}, mesh)),
          Status(mesh_field(ball, {.spacing = 1e-6f}, mesh)),
          World().fill(ball, {glm::vec3(-1e4f), glm::vec3(1e4f)}).status,
          World().dig(ball, {}, glm::dvec3(world_max_cells) * 2.0).status,
          Framebuffer().clear({.size = {8192, 8192}}),
          preview_mesh(mesh, {.size = {max_image_side + 1, 1}}, image), sight_depths(Viewer{}, {}, depths)}) {
        CHECK_MESSAGE(status.code() == StatusCode::limit_exceeded, std::string(status.message()));
    }
    CHECK(watch.peak_bytes() < 65536);
}
