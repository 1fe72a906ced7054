// Feeds a fuzzer's bytes to one of the exercises of tests/api, which SDFX_EXERCISE in the environment names.
#include "api/input.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <map>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sdfx::test;
    static const std::map<std::string, void (*)(const Input&)> exercises = {
        {"fields", exercise_fields},
        {"meshers", exercise_meshers},
        {"mesh_tools", exercise_mesh_tools},
        {"brushes", exercise_world},
        {"raster", exercise_raster}};
    static const char* const name = std::getenv("SDFX_EXERCISE");
    EXPECT(name != nullptr && exercises.contains(name));

    FuzzedDataProvider bytes(data, size);
    const auto number = [&](float low, float high) {
        const std::uint8_t step = bytes.ConsumeIntegral<std::uint8_t>();
        // Steps of a 240th make ties and exact zeros likely.
        return step <= 240 ? low + (high - low) * static_cast<float>(step) / 240
                           : sdfx::detail::bit_cast<float>(bytes.ConsumeIntegral<std::uint32_t>());
    };
    exercises.at(name)({number, [&](int low, int high) { return bytes.ConsumeIntegralInRange(low, high); }});
    return 0;
}
