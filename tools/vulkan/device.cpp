#include "vulkan/context.hpp"

#include <algorithm>
#include <cstring>

#if defined(__SANITIZE_ADDRESS__)
// Drivers keep their compilers' memory until they are unloaded, which LeakSanitizer takes for leaks.
extern "C" int __lsan_is_turned_off() { // NOLINT
    return 1;
}
#endif

namespace sdfx::vulkan {
namespace {

constexpr VkMemoryPropertyFlags host_memory =
    VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

Shared<VkInstance> make_instance() {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .pApplicationName = "sdfx",
                                        .apiVersion = VK_API_VERSION_1_1};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pApplicationInfo = &application};
    VkInstance instance{};
    if (vkCreateInstance(&info, nullptr, &instance) != VK_SUCCESS) {
        throw Unavailable("there is no Vulkan 1.1 driver");
    }
    return {instance, [](VkInstance doomed) { vkDestroyInstance(doomed, nullptr); }};
}

int preference(VkPhysicalDevice device) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(device, &properties);
    if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU) {
        return 2;
    }
    return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU ? 0 : 1;
}

VkPhysicalDevice best_device(VkInstance instance) {
    std::uint32_t count = 16;
    std::vector<VkPhysicalDevice> devices(count);
    if (vkEnumeratePhysicalDevices(instance, &count, devices.data()) < 0 || count == 0) {
        throw Unavailable("there is no Vulkan device");
    }
    return *std::max_element(
        devices.begin(), devices.begin() + count,
        [](VkPhysicalDevice a, VkPhysicalDevice b) { return preference(a) < preference(b); });
}

std::uint32_t queue_family(VkPhysicalDevice device) {
    std::uint32_t count = 16;
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(device, &count, families.data());
    const VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (std::uint32_t family = 0; family < count; ++family) {
        if ((families[family].queueFlags & wanted) == wanted) {
            return family;
        }
    }
    throw Unavailable("the Vulkan device cannot both draw and compute");
}

Shared<VkDevice> open_device(const Shared<VkInstance>& instance, VkPhysicalDevice physical,
                             std::uint32_t family) {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = family,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    VkPhysicalDeviceFeatures features;
    vkGetPhysicalDeviceFeatures(physical, &features);
    features.robustBufferAccess = VK_FALSE; // It would hide a kernel's stray reads and writes.
    const char* const extension = VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = 1,
                                  .ppEnabledExtensionNames = &extension,
                                  .pEnabledFeatures = &features};
    VkDevice device{};
    require(vkCreateDevice(physical, &info, nullptr, &device), "vkCreateDevice");
    // The capture keeps the instance alive as long as its device.
    return {device, [instance](VkDevice doomed) { vkDestroyDevice(doomed, nullptr); }};
}

Buffer make_buffer(Context& context, std::size_t bytes, Usage usage, VkMemoryPropertyFlags memory) {
    const VkBufferUsageFlags storage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                       VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                                       VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
    const VkBufferUsageFlags uniform = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
    const VkBufferUsageFlags transfer = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    Buffer buffer{.bytes = bytes, .usage = usage};
    // Vulkan has no empty buffers, and shaders read a cbuffer in rows of 16 bytes.
    buffer.handle =
        context.make(vkCreateBuffer, vkDestroyBuffer,
                     VkBufferCreateInfo{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                        .size = (std::max<std::size_t>(bytes, 1) + 15) / 16 * 16,
                                        .usage = (usage == Usage::uniform ? uniform : storage) | transfer});
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(context.device.get(), buffer.handle.get(), &needs);
    buffer.memory = context.allocate(needs, memory);
    require(vkBindBufferMemory(context.device.get(), buffer.handle.get(), buffer.memory.get(), 0),
            "vkBindBufferMemory");
    return buffer;
}

void* map(const Context& context, const Buffer& buffer) {
    void* bytes = nullptr;
    require(vkMapMemory(context.device.get(), buffer.memory.get(), 0, VK_WHOLE_SIZE, 0, &bytes),
            "vkMapMemory");
    return bytes;
}

void bind_kernel(const Commands& commands, Kernel& kernel, const Bindings& bindings) {
    Context& context = *commands.context;
    if (!kernel.pipeline.handle) {
        context.lay_out(kernel.pipeline, bindings);
        const Shared<VkShaderModule> code = context.load(kernel.shader);
        const VkComputePipelineCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
            .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                      .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                      .module = code.get(),
                      .pName = kernel.shader.entry.c_str()},
            .layout = kernel.pipeline.layout.get()};
        VkPipeline pipeline{};
        require(vkCreateComputePipelines(context.device.get(), nullptr, 1, &info, nullptr, &pipeline),
                "vkCreateComputePipelines");
        kernel.pipeline.handle = context.own(pipeline, vkDestroyPipeline);
    }
    context.bind(commands.handle, VK_PIPELINE_BIND_POINT_COMPUTE, kernel.pipeline, bindings);
}

} // namespace

Shared<VkDeviceMemory> Context::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted) {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(physical, &memory);
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
        if ((needs.memoryTypeBits >> type & 1U) != 0 &&
            (memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
            return make(vkAllocateMemory, vkFreeMemory,
                        VkMemoryAllocateInfo{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                             .allocationSize = needs.size,
                                             .memoryTypeIndex = type});
        }
    }
    throw Error("the device has no memory with the flags " + std::to_string(wanted));
}

Shared<VkShaderModule> Context::load(const Shader& shader) {
    return make(vkCreateShaderModule, vkDestroyShaderModule,
                VkShaderModuleCreateInfo{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                         .codeSize = shader.spirv.size() * 4,
                                         .pCode = shader.spirv.data()});
}

void Context::lay_out(Pipeline& pipeline, const Bindings& bindings) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    slots.reserve(bindings.size());
    for (const Binding& binding : bindings) {
        slots.push_back({binding.slot, binding.type, 1, VK_SHADER_STAGE_ALL, nullptr});
    }
    pipeline.slots =
        make(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
             VkDescriptorSetLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                             .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
                                             .bindingCount = static_cast<std::uint32_t>(slots.size()),
                                             .pBindings = slots.data()});
    VkDescriptorSetLayout set = pipeline.slots.get();
    pipeline.layout = make(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                           VkPipelineLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                                      .setLayoutCount = 1,
                                                      .pSetLayouts = &set});
}

void Context::bind(VkCommandBuffer buffer, VkPipelineBindPoint point, const Pipeline& pipeline,
                   const Bindings& bindings) const {
    vkCmdBindPipeline(buffer, point, pipeline.handle.get());
    std::vector<VkWriteDescriptorSet> writes;
    writes.reserve(bindings.size());
    for (const Binding& binding : bindings) {
        writes.push_back({.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                          .dstBinding = binding.slot,
                          .descriptorCount = 1,
                          .descriptorType = binding.type,
                          .pImageInfo = &binding.image,
                          .pBufferInfo = &binding.buffer});
    }
    if (!writes.empty()) {
        push_descriptors(buffer, point, pipeline.layout.get(), 0, static_cast<std::uint32_t>(writes.size()),
                         writes.data());
    }
}

Binding::Binding(std::uint32_t number, const Buffer& resource)
    : slot(number), type(resource.usage == Usage::uniform ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                                          : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER),
      buffer{resource.handle.get(), 0, VK_WHOLE_SIZE} {}

void Commands::barrier() const {
    const VkMemoryBarrier memory{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                 .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                 .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(handle, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 1,
                         &memory, 0, nullptr, 0, nullptr);
}

void Commands::dispatch(Kernel& kernel, const Bindings& bindings, std::uint32_t groups_x,
                        std::uint32_t groups_y, std::uint32_t groups_z) const {
    bind_kernel(*this, kernel, bindings);
    vkCmdDispatch(handle, groups_x, groups_y, groups_z);
    barrier();
}

void Commands::dispatch_indirect(Kernel& kernel, const Bindings& bindings, const Buffer& arguments,
                                 std::size_t offset) const {
    bind_kernel(*this, kernel, bindings);
    vkCmdDispatchIndirect(handle, arguments.handle.get(), offset);
    barrier();
}

void Commands::update(const Buffer& buffer, const void* data, std::size_t bytes) const {
    vkCmdUpdateBuffer(handle, buffer.handle.get(), 0, bytes, data);
    barrier();
}

void Commands::fill(const Buffer& buffer, std::uint32_t word) const {
    vkCmdFillBuffer(handle, buffer.handle.get(), 0, VK_WHOLE_SIZE, word);
    barrier();
}

void Commands::copy(const Buffer& from, const Buffer& to) const {
    const VkBufferCopy region{.size = std::min(from.bytes, to.bytes)};
    if (region.size > 0) {
        vkCmdCopyBuffer(handle, from.handle.get(), to.handle.get(), 1, &region);
        barrier();
    }
}

Device::Device() : context_(std::make_shared<Context>()) {
    Context& context = *context_;
    const Shared<VkInstance> instance = make_instance();
    context.physical = best_device(instance.get());
    vkGetPhysicalDeviceProperties(context.physical, &context.properties);
    const std::uint32_t family = queue_family(context.physical);
    context.device = open_device(instance, context.physical, family);
    vkGetDeviceQueue(context.device.get(), family, 0, &context.queue);
    context.push_descriptors = reinterpret_cast<PFN_vkCmdPushDescriptorSetKHR>(
        vkGetDeviceProcAddr(context.device.get(), "vkCmdPushDescriptorSetKHR"));
    context.pool = context.make(vkCreateCommandPool, vkDestroyCommandPool,
                                VkCommandPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                                        .queueFamilyIndex = family});
    const VkCommandBufferAllocateInfo commands{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                               .commandPool = context.pool.get(),
                                               .commandBufferCount = 1};
    require(vkAllocateCommandBuffers(context.device.get(), &commands, &context.commands),
            "vkAllocateCommandBuffers");
    context.timestamps = context.make(vkCreateQueryPool, vkDestroyQueryPool,
                                      VkQueryPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                                            .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                                            .queryCount = 2});
}

std::string Device::name() const {
    return context_->properties.deviceName;
}

bool Device::is_gpu() const {
    return context_->properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
}

Buffer Device::buffer(std::size_t bytes, Usage usage) const {
    return make_buffer(*context_, bytes, usage, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
}

Buffer Device::upload_bytes(std::span<const std::byte> bytes, Usage usage) const {
    const Buffer staging = make_buffer(*context_, bytes.size(), usage, host_memory);
    std::copy(bytes.begin(), bytes.end(), static_cast<std::byte*>(map(*context_, staging)));
    Buffer result = buffer(bytes.size(), usage);
    run([&](Commands& commands) { commands.copy(staging, result); });
    return result;
}

void Device::download_bytes(const Buffer& from, std::span<std::byte> bytes) const {
    const Buffer staging = make_buffer(*context_, bytes.size(), Usage::storage,
                                       host_memory | VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
    run([&](Commands& commands) {
        commands.copy(from, staging);
        const VkMemoryBarrier to_host{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                      .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                      .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
        vkCmdPipelineBarrier(commands.handle, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0,
                             1, &to_host, 0, nullptr, 0, nullptr);
    });
    std::copy_n(static_cast<const std::byte*>(map(*context_, staging)), bytes.size(), bytes.begin());
}

double Device::run(FunctionRef<void(Commands&)> record) const {
    const Context& context = *context_;
    VkQueryPool timestamps = context.timestamps.get();
    require(vkResetCommandPool(context.device.get(), context.pool.get(), 0), "vkResetCommandPool");
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                         .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    require(vkBeginCommandBuffer(context.commands, &begin), "vkBeginCommandBuffer");
    vkCmdResetQueryPool(context.commands, timestamps, 0, 2);
    vkCmdWriteTimestamp(context.commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, 0);
    Commands commands{context_, context.commands};
    record(commands);
    vkCmdWriteTimestamp(context.commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, 1);
    require(vkEndCommandBuffer(context.commands), "vkEndCommandBuffer");

    const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                              .commandBufferCount = 1,
                              .pCommandBuffers = &context.commands};
    require(vkQueueSubmit(context.queue, 1, &submit, nullptr), "vkQueueSubmit");
    require(vkQueueWaitIdle(context.queue), "vkQueueWaitIdle");
    std::uint64_t ticks[2] = {};
    require(vkGetQueryPoolResults(context.device.get(), timestamps, 0, 2, sizeof ticks, ticks,
                                  sizeof ticks[0], VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
            "vkGetQueryPoolResults");
    return static_cast<double>(ticks[1] - ticks[0]) * context.properties.limits.timestampPeriod * 1e-6;
}

} // namespace sdfx::vulkan
