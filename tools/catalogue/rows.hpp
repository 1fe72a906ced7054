// Seeded inputs for an entry, and the judge of its results.
#pragma once

#include "catalogue/catalogue.hpp"

#include <span>

namespace sdfx::catalogue {

using Row = std::vector<float>;

/// Anywhere within the parameters' ranges. The same on every platform.
std::vector<Row> seeded_rows(const Entry& entry, std::size_t count);

/// Ends of ranges, zeros, round numbers and equal parameters: degenerate shapes, and points on their creases.
std::vector<Row> edge_rows(const Entry& entry, std::size_t count);

struct Verdict {
    /// Relative to the larger of the true result and 1. It is infinite for a result that is not finite.
    double error = 0;
    /// It was measured from the results of inputs a few roundings away, as it must be at a jump.
    bool is_at_jump = false;
};

/// Compares a result with the formula in doubles.
Verdict judge(const Entry& entry, const Row& row, std::span<const float> result);

/// For messages.
std::string describe_row(std::span<const float> row);

} // namespace sdfx::catalogue
