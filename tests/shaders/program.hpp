// Builds compute shaders that run a piece of code on each row of inputs.
#pragma once

#include "catalogue/rows.hpp"
#include "driver.hpp"

namespace sdfx::test {

using catalogue::Row;

/// `code` reads a row with input_at() and writes its results with store().
struct Job {
    std::string code;
    std::vector<Row> rows;
};

/// The committed library.
std::string shader_library(ShaderLanguage language);

/// A float, or a vector of `size` floats.
std::string input_at(ShaderLanguage language, std::size_t offset, int size = 1);
std::string store(const std::string& value, std::size_t offset = 0, int size = 1);

/// Calls the entry's function on a row.
std::string call_entry(ShaderLanguage language, const catalogue::Entry& entry);

/// Sixteen results for each row of each job, from one shader that starts with `prelude`.
std::vector<std::vector<Row>> run_jobs(ShaderLanguage language, const std::string& prelude,
                                       const std::vector<Job>& jobs);

} // namespace sdfx::test
