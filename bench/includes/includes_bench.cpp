// What a header adds to the build of a file that already includes GLM.
#include "harness/contest.hpp"

#include <chrono>
#include <cstdlib>

namespace {

double seconds_to_compile(const std::string& arguments) {
    const std::string command = SDFX_COMPILE " " + arguments;
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    if (std::system(command.c_str()) != 0) { // NOLINT(bugprone-command-processor): the command is our own.
        throw std::runtime_error("cannot compile with " + arguments);
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// `includes` are flags.
void report_extra(benchmark::State& state, const std::string& includes, double most_seconds) {
    const std::string empty_file = " -x c++ -c /dev/null -o /dev/null";
    std::vector<double> extras(7);
    for (double& extra : extras) {
        extra = seconds_to_compile(includes + empty_file) -
                seconds_to_compile("-include glm/glm.hpp" + empty_file);
    }
    std::sort(extras.begin(), extras.end());
    sdfx::bench::report(state, extras[3], "s more", sdfx::bench::cost(most_seconds));
}

bool add_header(const std::string& header, double most_seconds) {
    return sdfx::bench::add("include/" + header, [=](benchmark::State& state) {
        report_extra(state, "-include glm/glm.hpp -include " + header, most_seconds);
    });
}

const bool added = add_header("sdfx/sdf/primitives.hpp", 0.3) && add_header("sdfx/fx/stylized.hpp", 0.3) &&
                   add_header("sdfx/formulas.hpp", 0) && add_header("sdfx/sdfx.hpp", 1.5) &&
                   add_header("xsimd/xsimd.hpp", 0);

const bool precompiled = sdfx::bench::add("include/sdfx/sdfx.hpp, precompiled", [](benchmark::State& state) {
    // Only the compiled form exists under this name, so the compiler cannot fall back on the text.
    seconds_to_compile(
        "-include glm/glm.hpp -include sdfx/sdfx.hpp -x c++-header /dev/null -o " SDFX_PRECOMPILED ".gch");
    report_extra(state, "-include " SDFX_PRECOMPILED, 0);
});

} // namespace
