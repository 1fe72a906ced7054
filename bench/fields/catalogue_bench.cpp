// Every catalogue entry over packs, against itself over floats.
#include "catalogue/catalogue.hpp"
#include "harness/contest.hpp"
#include "support/random.hpp"

namespace {

using namespace sdfx;

void time_entry(benchmark::State& state, const catalogue::Entry& entry) {
    constexpr std::size_t count = 1024;
    test::Random random(1);
    std::vector<float> columns;
    for (const catalogue::Parameter& parameter : entry.parameters) {
        for (std::size_t i = 0;
             parameter.source != catalogue::Source::example && i < parameter.slots.size() * count; ++i) {
            columns.push_back(random.number(parameter.slots[i / count].low, parameter.slots[i / count].high));
        }
    }
    const std::vector<float> row = entry.example_row();
    std::vector<float> packs(entry.result_size * count);
    std::vector<float> scalars(packs.size());
    const auto ours = [&] { entry.pack_sweep(columns.data(), row.data(), count, packs.data()); };
    const auto rival = [&] { entry.scalar_sweep(columns.data(), row.data(), count, scalars.data()); };
    ours();
    rival();
    std::size_t differing = 0;
    for (std::size_t i = 0; i < packs.size(); ++i) {
        differing +=
            std::abs(packs[i] - scalars[i]) <= 2 * entry.tolerance * std::max(1.0f, std::abs(scalars[i])) ? 0
                                                                                                          : 1;
    }
    // A point on the border of a tile may fall either way.
    if (bench::require(state, differing <= 2 * entry.result_size, "the results differ")) {
        bench::compare(state, "scalar", bench::speedup(lane_count / 2.0), ours, rival);
    }
}

const bool added = bench::add_later([] {
    for (const catalogue::Entry& entry : catalogue::entries()) {
        bench::add(
            "catalogue/" + entry.id, [&entry](benchmark::State& state) { time_entry(state, entry); }, 5);
    }
});

} // namespace
