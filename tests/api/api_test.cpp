// The public interface, on sensible numbers and then on awkward ones. A change that breaks users' programs
// fails to compile here, so add to these files but do not adapt them.
#include "input.hpp"
#include "support/awkward.hpp"

#include <doctest/doctest.h>

using namespace sdfx::test;

TEST_CASE("sensible input is accepted and gives finite output, and no input crashes or hangs") {
    for (void (*const exercise)(const Input&) : {exercise_fields, exercise_sight, exercise_meshers,
                                                 exercise_mesh_tools, exercise_world, exercise_raster}) {
        // One number in `rarity` is awkward. With few, calls get further past their checks.
        for (const int rarity : {0, 40, 12, 3}) {
            Random random(static_cast<std::uint64_t>(rarity));
            const auto number = [&](float low, float high) {
                return rarity != 0 && random.integer(1, rarity) == 1
                           ? awkward_numbers[random.bits() % awkward_numbers.size()]
                           : random.number(low, high);
            };
            for (int i = 0; i < 250; ++i) {
                exercise({number, [&](int low, int high) { return random.integer(low, high); }, rarity == 0});
            }
        }
    }
}
