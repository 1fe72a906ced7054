// Any floats as a viewer and obstacles. The query, the polygon and the depth buffer must refuse the same
// inputs, stay within the range, and, on a lattice where walls touch and overlap, agree with each other.
#include "api/input.hpp"

#include <sdfx/sight/can_see.hpp>
#include <sdfx/sight/depths.hpp>
#include <sdfx/sight/visible_polygon.hpp>

#include <fuzzer/FuzzedDataProvider.h>

namespace {

/// The middle of a wide triangle of the fan is seen, and what lies well past its far side is not.
void compare_with_query(const sdfx::Viewer& viewer, const sdfx::Obstacles& obstacles,
                        const std::vector<glm::vec2>& fan) {
    for (std::size_t i = 2; i < fan.size(); ++i) {
        const glm::vec2 a = fan[i - 1] - viewer.eye;
        const glm::vec2 b = fan[i] - viewer.eye;
        const float doubled_area = a.x * b.y - a.y * b.x;
        EXPECT(doubled_area > -1e-3f);
        if (doubled_area > 0.05f) {
            // Off the lattice, where a wall seen edge on hides a line that has no area.
            const glm::vec2 between = a * 0.4712389f + b * 0.5287611f;
            EXPECT(static_cast<bool>(sdfx::can_see(viewer, obstacles, viewer.eye + between * 0.5f)));
            EXPECT(!sdfx::can_see(viewer, obstacles, viewer.eye + between * 1.5f));
        }
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    FuzzedDataProvider input(data, size);
    const bool on_lattice = input.ConsumeBool();
    const auto number = [&] {
        return on_lattice ? static_cast<float>(input.ConsumeIntegralInRange(0, 32)) / 2
                          : sdfx::detail::bit_cast<float>(input.ConsumeIntegral<std::uint32_t>());
    };
    const auto point = [&] { return glm::vec2{number(), number()} - (on_lattice ? 8.0f : 0.0f); };
    const sdfx::Viewer viewer{point(), point(), on_lattice ? number() * 22.5f : number(), number()};
    std::vector<float> depths(input.ConsumeIntegralInRange<std::size_t>(1, 1100));
    std::vector<sdfx::Wall> walls;
    std::vector<sdfx::CircleObstacle> circles;
    std::vector<sdfx::BoxObstacle> boxes;
    for (int count = 0; count < 100 && input.remaining_bytes() > 0; ++count) {
        const int kind = input.ConsumeIntegralInRange(0, 3);
        if (kind == 0 && !on_lattice) {
            circles.push_back({point(), number()});
        } else if (kind == 1) {
            boxes.push_back({point(), {number(), number()}, number()});
        } else {
            walls.push_back({point(), point()});
        }
    }
    const sdfx::Obstacles obstacles{walls, circles, boxes};

    std::vector<glm::vec2> fan;
    const bool accepted = sdfx::can_see(viewer, obstacles, {1, 0}).outcome != sdfx::SightOutcome::refused;
    EXPECT(static_cast<bool>(sdfx::visible_polygon(viewer, obstacles, {}, fan)) == accepted);
    EXPECT(static_cast<bool>(sdfx::sight_depths(viewer, obstacles, depths)) == accepted);
    for (const float depth : depths) {
        EXPECT(depth == -1 || (depth >= 0 && depth <= 1));
    }
    for (const glm::vec2 corner : fan) {
        EXPECT(sdfx::detail::is_finite(corner));
    }
    if (on_lattice) {
        compare_with_query(viewer, obstacles, fan);
    }
    return 0;
}
