// The values in data/vectors, as rows of catalogue entries.
#pragma once

#include "catalogue/rows.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace sdfx::test {

struct RecordedVectors {
    const catalogue::Entry* entry;
    std::vector<catalogue::Row> rows;
    std::vector<catalogue::Row> results; ///< hex_tile's lack the center.
};

/// Arguments that a file does not record have the HLSL's defaults.
inline catalogue::Row complete_recorded_row(const std::string& name, catalogue::Row row) {
    if (name == "contour_color") {
        row.insert(row.end(), {0.5f, 0, 0, 1, 0, 0.5f, 0, 1});
    } else if (name == "cone_bin") {
        row.push_back(256);
    } else if (name == "cone_of_sight") {
        std::rotate(row.begin() + 2, row.end() - 1, row.end());
    }
    return row;
}

inline std::vector<RecordedVectors> recorded_vectors() {
    std::vector<RecordedVectors> files;
    for (const auto& file : std::filesystem::directory_iterator(SDFX_SOURCE_DIR "/tests/data/vectors")) {
        const std::string name = file.path().stem().string();
        if (name == "README") {
            continue;
        }
        RecordedVectors recorded{
            &catalogue::find_entry(name == "scale" || name == "translate" ? name + "_2d" : name), {}, {}};
        const auto outputs =
            static_cast<std::ptrdiff_t>(name == "hex_tile" ? 7 : recorded.entry->result_size);
        std::ifstream text(file.path());
        std::string line;
        for (std::getline(text, line); std::getline(text, line);) {
            std::istringstream cells(line);
            catalogue::Row numbers;
            for (std::string cell; std::getline(cells, cell, ',');) {
                numbers.push_back(std::stof(cell));
            }
            recorded.rows.push_back(complete_recorded_row(name, {numbers.begin(), numbers.end() - outputs}));
            recorded.results.emplace_back(numbers.end() - outputs, numbers.end());
        }
        files.push_back(recorded);
    }
    return files;
}

/// Within the tolerance that the data's README states.
inline bool matches_recorded(std::span<const float> result, const catalogue::Row& recorded) {
    return std::equal(recorded.begin(), recorded.end(), result.begin(), [](float expected, float actual) {
        return std::abs(actual - expected) <= 2e-4f * std::max(1.0f, std::abs(expected));
    });
}

} // namespace sdfx::test
