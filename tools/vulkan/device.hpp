// Headless Vulkan for our tests, examples and benchmarks: buffers and compute dispatches.
//
//     Device device;
//     Kernel kernel(compile({.text = hlsl}));
//     Buffer numbers = device.upload(std::vector<float>{1, 2, 3});
//     device.run([&](Commands& commands) { commands.dispatch(kernel, {{0, numbers}}, 3); });
//     std::vector<float> results = device.download<float>(numbers);
#pragma once

#include "vulkan/shader.hpp"

#include <sdfx/core/function_ref.hpp>

#include <vulkan/vulkan_core.h>

#include <cstddef>
#include <memory>
#include <span>

namespace sdfx::vulkan {

struct Context;

/// Shares a Vulkan object, and keeps its device alive.
template <class Handle>
using Shared = std::shared_ptr<std::remove_pointer_t<Handle>>;

/// A storage buffer also serves for vertices, indices and indirect arguments. A uniform one is a cbuffer.
enum class Usage { storage, uniform };

/// Memory on the device. Copies refer to the same memory.
struct Buffer {
    Shared<VkDeviceMemory> memory = {};
    Shared<VkBuffer> handle = {};
    std::size_t bytes = 0;
    Usage usage = Usage::storage;
};

/// A resource and its slot: the number of its HLSL register, or its GLSL binding.
struct Binding {
    Binding(std::uint32_t number, const Buffer& resource);
    Binding(std::uint32_t number, VkDescriptorType kind, VkDescriptorImageInfo resource)
        : slot(number), type(kind), image(resource) {}

    std::uint32_t slot;
    VkDescriptorType type;
    VkDescriptorBufferInfo buffer{};
    VkDescriptorImageInfo image{};
};

using Bindings = std::vector<Binding>;

/// Made at a program's first use, from that use's bindings. Later uses must bind the same slots.
struct Pipeline {
    Shared<VkDescriptorSetLayout> slots;
    Shared<VkPipelineLayout> layout;
    Shared<VkPipeline> handle;
};

/// A compute shader.
struct Kernel {
    explicit Kernel(Shader compiled) : shader(std::move(compiled)) {}

    Shader shader;
    Pipeline pipeline;
};

/// Records work. Each command waits for the one before it, as in Direct3D 11.
struct Commands {
    void dispatch(Kernel& kernel, const Bindings& bindings, std::uint32_t groups_x,
                  std::uint32_t groups_y = 1, std::uint32_t groups_z = 1) const;
    /// Reads the three group counts from `arguments`, `offset` bytes in.
    void dispatch_indirect(Kernel& kernel, const Bindings& bindings, const Buffer& arguments,
                           std::size_t offset = 0) const;
    /// Overwrites the buffer's first `bytes`, a multiple of 4 and at most 65,536.
    void update(const Buffer& buffer, const void* data, std::size_t bytes) const;
    void fill(const Buffer& buffer, std::uint32_t word) const;
    /// Copies as much as both buffers hold.
    void copy(const Buffer& from, const Buffer& to) const;
    /// For those who record into `handle` themselves.
    void barrier() const;

    std::shared_ptr<Context> context;
    VkCommandBuffer handle;
};

/// The best device present: a discrete GPU, then an integrated one, then a CPU driver such as lavapipe.
/// The loader's VK_DRIVER_FILES narrows the choice. For one thread at a time.
class Device {
public:
    /// Throws Unavailable if there is none.
    Device();

    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool is_gpu() const;
    [[nodiscard]] const std::shared_ptr<Context>& context() const { return context_; }

    /// Its contents are undefined.
    [[nodiscard]] Buffer buffer(std::size_t bytes, Usage usage = Usage::storage) const;

    /// A new buffer with the elements of a vector, array or span.
    template <class Range>
    [[nodiscard]] Buffer upload(const Range& values, Usage usage = Usage::storage) const {
        return upload_bytes(std::as_bytes(std::span(values)), usage);
    }

    /// A new cbuffer with a struct that follows the shader's packing.
    template <class T>
    [[nodiscard]] Buffer uniform(const T& value) const {
        return upload(std::span(&value, 1), Usage::uniform);
    }

    template <class T>
    [[nodiscard]] std::vector<T> download(const Buffer& from) const {
        std::vector<T> values(from.bytes / sizeof(T));
        download_bytes(from, std::as_writable_bytes(std::span(values)));
        return values;
    }

    /// Runs what `record` records and waits for it; resources must live until then.
    /// Returns the milliseconds that it took on the device.
    double run(FunctionRef<void(Commands&)> record) const; // NOLINT(modernize-use-nodiscard)

private:
    [[nodiscard]] Buffer upload_bytes(std::span<const std::byte> bytes, Usage usage) const;
    void download_bytes(const Buffer& from, std::span<std::byte> bytes) const;

    std::shared_ptr<Context> context_;
};

} // namespace sdfx::vulkan
