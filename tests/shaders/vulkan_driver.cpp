#include "driver.hpp"
#include "vulkan/test_device.hpp"

namespace sdfx::test {

std::vector<ShaderLanguage> driver_languages() {
    return {ShaderLanguage::hlsl, ShaderLanguage::glsl};
}

std::string driver_name() {
    return vulkan::test_device().name();
}

std::vector<float> run_compute(ShaderLanguage language, const std::string& source,
                               const std::vector<float>& inputs, std::size_t output_count,
                               std::size_t groups) {
    const vulkan::Device& device = vulkan::test_device();
    vulkan::Kernel kernel(vulkan::compile(
        {source, language == ShaderLanguage::hlsl ? vulkan::Language::hlsl : vulkan::Language::glsl}));
    const vulkan::Buffer input = device.upload(inputs);
    const vulkan::Buffer output = device.upload(std::vector<float>(output_count));
    device.run([&](vulkan::Commands& commands) {
        commands.dispatch(kernel, {{0, input}, {1, output}}, static_cast<std::uint32_t>(groups));
    });
    return device.download<float>(output);
}

} // namespace sdfx::test
