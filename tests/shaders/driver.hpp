// Runs compute shaders. Each test program links one driver.
#pragma once

#include <sdfx/codegen/language.hpp>

#include <string>
#include <vector>

namespace sdfx::test {

inline constexpr std::size_t group_size = 64;

std::vector<ShaderLanguage> driver_languages();
std::string driver_name();

/// Runs `main`, which reads binding 0 and writes binding 1, and returns `output_count` floats.
std::vector<float> run_compute(ShaderLanguage language, const std::string& source,
                               const std::vector<float>& inputs, std::size_t output_count,
                               std::size_t groups);

} // namespace sdfx::test
