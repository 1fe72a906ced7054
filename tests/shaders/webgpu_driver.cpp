// WGSL through wgpu-native. Its objects last as long as the test program.
#include "driver.hpp"

#include <wgpu.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <utility>

// NOLINTBEGIN(bugprone-invalid-enum-default-initialization): WebGPU takes zero as not set.
namespace sdfx::test {
namespace {

struct Gpu {
    WGPUAdapter adapter = nullptr;
    WGPUDevice device = nullptr;
    std::string errors;
};

Gpu& gpu() {
    static Gpu& shared = *[] {
        Gpu* made = new Gpu;
        WGPURequestAdapterOptions options{};
        options.backendType = WGPUBackendType_Vulkan;
        options.powerPreference = WGPUPowerPreference_HighPerformance;
        const auto keep = [](auto /*status*/, auto handle, WGPUStringView, void* place, void*) {
            *static_cast<decltype(handle)*>(place) = handle;
        };
        wgpuInstanceRequestAdapter(
            wgpuCreateInstance(nullptr), &options,
            {nullptr, WGPUCallbackMode_AllowSpontaneous, keep, static_cast<void*>(&made->adapter), nullptr});
        if (made->adapter == nullptr) {
            std::puts("Cannot run WGSL: there is no Vulkan driver");
            const char* const ci = std::getenv("CI");
            std::exit(ci != nullptr && std::string_view(ci) == "true" ? 1 : 77);
        }
        WGPUDeviceDescriptor wanted{};
        wanted.uncapturedErrorCallbackInfo.userdata1 = &made->errors;
        wanted.uncapturedErrorCallbackInfo.callback = [](const WGPUDevice*, WGPUErrorType,
                                                         WGPUStringView message, void* errors, void*) {
            static_cast<std::string*>(errors)->append(message.data, message.length);
        };
        wgpuAdapterRequestDevice(
            made->adapter, &wanted,
            {nullptr, WGPUCallbackMode_AllowSpontaneous, keep, static_cast<void*>(&made->device), nullptr});
        return made;
    }();
    return shared;
}

WGPUBuffer make_buffer(std::size_t floats, WGPUBufferUsage usage) {
    const WGPUBufferDescriptor wanted{nullptr, {}, usage, 4 * floats, 0};
    return wgpuDeviceCreateBuffer(gpu().device, &wanted);
}

WGPUComputePipeline make_pipeline(const std::string& source) {
    const WGPUShaderSourceWGSL code{{nullptr, WGPUSType_ShaderSourceWGSL}, {source.data(), source.size()}};
    const WGPUShaderModuleDescriptor module{&code.chain, {}};
    WGPUComputePipelineDescriptor wanted{};
    wanted.compute.module = wgpuDeviceCreateShaderModule(gpu().device, &module);
    wanted.compute.entryPoint = {"main", 4};
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(gpu().device, &wanted);
    if (!gpu().errors.empty()) {
        throw std::runtime_error(std::exchange(gpu().errors, {}));
    }
    return pipeline;
}

} // namespace

std::vector<ShaderLanguage> driver_languages() {
    return {ShaderLanguage::wgsl};
}

std::string driver_name() {
    WGPUAdapterInfo info{};
    wgpuAdapterGetInfo(gpu().adapter, &info);
    return {info.device.data, info.device.length};
}

std::vector<float> run_compute(ShaderLanguage /*language*/, const std::string& source,
                               const std::vector<float>& inputs, std::size_t output_count,
                               std::size_t groups) {
    WGPUComputePipeline pipeline = make_pipeline(source);
    WGPUQueue queue = wgpuDeviceGetQueue(gpu().device);
    WGPUBuffer input = make_buffer(inputs.size(), WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst);
    WGPUBuffer output = make_buffer(output_count, WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc);
    WGPUBuffer readable = make_buffer(output_count, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst);
    wgpuQueueWriteBuffer(queue, input, 0, inputs.data(), 4 * inputs.size());
    const WGPUBindGroupEntry entries[] = {{nullptr, 0, input, 0, WGPU_WHOLE_SIZE, nullptr, nullptr},
                                          {nullptr, 1, output, 0, WGPU_WHOLE_SIZE, nullptr, nullptr}};
    const WGPUBindGroupDescriptor bindings{
        nullptr, {}, wgpuComputePipelineGetBindGroupLayout(pipeline, 0), 2, entries};

    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(gpu().device, nullptr);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, nullptr);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, wgpuDeviceCreateBindGroup(gpu().device, &bindings), 0,
                                       nullptr);
    wgpuComputePassEncoderDispatchWorkgroups(pass, static_cast<std::uint32_t>(groups), 1, 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, output, 0, readable, 0, 4 * output_count);
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, nullptr);
    wgpuQueueSubmit(queue, 1, &commands);

    wgpuBufferMapAsync(readable, WGPUMapMode_Read, 0, 4 * output_count,
                       {nullptr, WGPUCallbackMode_AllowSpontaneous,
                        [](WGPUMapAsyncStatus, WGPUStringView, void*, void*) {}, nullptr, nullptr});
    wgpuDevicePoll(gpu().device, 1, nullptr);
    const float* results =
        static_cast<const float*>(wgpuBufferGetConstMappedRange(readable, 0, 4 * output_count));
    return {results, results + output_count};
}

} // namespace sdfx::test
// NOLINTEND(bugprone-invalid-enum-default-initialization)
