// What a header adds to the build of a file that already includes GLM.
#include "harness/contest.hpp"

#include <chrono>
#include <cstdlib>

namespace {

double seconds_to_compile(const std::string& header) {
    const std::string command =
        SDFX_COMPILE " -include glm/glm.hpp -include " + header + " -x c++ -c /dev/null -o /dev/null";
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    if (std::system(command.c_str()) != 0) { // NOLINT(bugprone-command-processor): the command is our own.
        throw std::runtime_error("cannot compile " + header);
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool add_header(const std::string& header, double most_seconds) {
    return sdfx::bench::add("include/" + header, [=](benchmark::State& state) {
        std::vector<double> extras(7);
        for (double& extra : extras) {
            extra = seconds_to_compile(header) - seconds_to_compile("glm/glm.hpp");
        }
        std::sort(extras.begin(), extras.end());
        sdfx::bench::report(state, extras[3], "s more", sdfx::bench::cost(most_seconds));
    });
}

const bool added = add_header("sdfx/sdf/primitives.hpp", 0.3) && add_header("sdfx/fx/stylized.hpp", 0.3) &&
                   add_header("sdfx/formulas.hpp", 0) && add_header("sdfx/sdfx.hpp", 1.5);

} // namespace
