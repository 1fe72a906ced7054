// The values recorded from the original HLSL, for every number type.
#include "lanes.hpp"
#include "support/vectors.hpp"

#include <doctest/doctest.h>

using namespace sdfx;
using namespace sdfx::catalogue;

TEST_CASE("every number type gives the recorded values") {
    const std::vector<test::RecordedVectors> files = test::recorded_vectors();
    CHECK(files.size() == 26);
    for (const test::RecordedVectors& file : files) {
        const Entry& entry = *file.entry;
        CHECK(file.rows.size() == 48);
        for (std::size_t i = 0; i < file.rows.size(); ++i) {
            const Row& row = file.rows[i];
            INFO((entry.id + " of " + describe_row(row)));
            for (const Row& result :
                 {result_as<float>(entry, row), result_as<double>(entry, row),
                  pack_result(entry, row, lane_for(i)), result_as<Dual<float>>(entry, row),
                  result_as<Dual<Pack>>(entry, row), result_as<Interval<float>>(entry, row),
                  result_as<Interval<Pack>>(entry, row)}) {
                CHECK(test::matches_recorded(result, file.results[i]));
            }
        }
    }
}
