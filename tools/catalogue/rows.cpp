#include "catalogue/rows.hpp"

#include "support/random.hpp"

#include <algorithm>
#include <limits>
#include <sstream>

namespace sdfx::catalogue {
namespace {

using test::Random;

void normalize_directions(const Parameter& parameter, Row& row) {
    const std::size_t stride = parameter.item_size > 0 ? parameter.item_size : parameter.slots.size();
    for (std::size_t i = parameter.item_size > 0 ? 1 : 0; parameter.is_unit && i < parameter.slots.size();
         i += stride) {
        float* const at = &row[parameter.offset + i];
        const glm::vec3 given(at[0], at[1], at[2]);
        const glm::vec3 direction = given == glm::vec3(0) ? glm::vec3(0, 0, 1) : sdfx::normalize(given);
        std::copy_n(&direction.x, 3, at);
    }
}

/// `pick(random, slot, echo)` gives a slot's value. `echo` is the same slot of the parameter before.
template <class Pick>
std::vector<Row> make_rows(const Entry& entry, std::size_t count, std::uint64_t seed, const Pick& pick) {
    Random random(seed);
    std::vector<Row> rows(count);
    for (Row& row : rows) {
        for (const Parameter& parameter : entry.parameters) {
            const bool echoes = random.integer(0, 3) == 0 && parameter.offset >= parameter.slots.size();
            for (const Slot& slot : parameter.slots) {
                const float value =
                    pick(random, slot, echoes ? &row[row.size() - parameter.slots.size()] : nullptr);
                row.push_back(std::clamp(slot.is_whole ? std::round(value) : value, slot.low, slot.high));
            }
            normalize_directions(parameter, row);
        }
    }
    return rows;
}

std::vector<double> true_result(const Entry& entry, const std::vector<double>& row) {
    return entry.evaluate(row, Row(row.begin(), row.end()));
}

double largest_error(std::span<const float> result, const std::vector<double>& low,
                     const std::vector<double>& high) {
    double error = 0;
    for (std::size_t i = 0; i < result.size(); ++i) {
        if (!std::isfinite(result[i]) || !std::isfinite(low[i]) || !std::isfinite(high[i])) {
            return std::numeric_limits<double>::infinity();
        }
        const double nearest = std::clamp<double>(result[i], low[i], high[i]);
        error = std::max(error, std::abs(static_cast<double>(result[i]) - nearest) /
                                    std::max(std::abs(nearest), 1.0));
    }
    return error;
}

} // namespace

std::vector<Row> seeded_rows(const Entry& entry, std::size_t count) {
    return make_rows(entry, count, 1, [](Random& random, const Slot& slot, const float* /*echo*/) {
        return random.number(slot.low, slot.high);
    });
}

std::vector<Row> edge_rows(const Entry& entry, std::size_t count) {
    return make_rows(entry, count, 2, [](Random& random, const Slot& slot, const float* echo) {
        const float choices[] = {slot.low, slot.high, slot.example, 0, -0.0f, 0.5f, 1, -1};
        return echo != nullptr ? *echo : choices[random.integer(0, 7)];
    });
}

Verdict judge(const Entry& entry, const Row& row, std::span<const float> result) {
    const std::vector<double> exact_row(row.begin(), row.end());
    std::vector<double> low = true_result(entry, exact_row);
    std::vector<double> high = low;
    const double error = largest_error(result, low, high);
    if (error <= static_cast<double>(entry.tolerance) || entry.tolerance == 0) {
        return {error, false};
    }
    Random random(3);
    const std::vector<std::size_t> varying = entry.varying_slots();
    for (int trial = 0; trial < 64; ++trial) {
        std::vector<double> nudged = exact_row;
        for (const Parameter& parameter : entry.parameters) {
            for (std::size_t i = 0; i < parameter.slots.size(); ++i) {
                const float change = parameter.slots[i].is_whole ? 0 : random.number(-5e-7f, 5e-7f);
                nudged[parameter.offset + i] *= 1 + static_cast<double>(change);
            }
        }
        for (const std::size_t slot : varying) {
            nudged[slot] += static_cast<double>(random.number(-5e-7f, 5e-7f));
        }
        const std::vector<double> other = true_result(entry, nudged);
        for (std::size_t i = 0; i < other.size(); ++i) {
            low[i] = std::min(low[i], other[i]);
            high[i] = std::max(high[i], other[i]);
        }
    }
    return {largest_error(result, low, high), true};
}

std::string describe_row(std::span<const float> row) {
    std::ostringstream text;
    text.precision(9);
    for (const float number : row) {
        text << number << ' ';
    }
    return text.str();
}

} // namespace sdfx::catalogue
