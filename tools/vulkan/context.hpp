// What device.cpp and draw.cpp share.
#pragma once

#include "vulkan/device.hpp"

namespace sdfx::vulkan {

inline void require(VkResult result, const char* call) {
    if (result != VK_SUCCESS) {
        throw Error(std::string(call) + " failed with VkResult " + std::to_string(result));
    }
}

struct Context {
    /// Pairs a vkCreate function with its vkDestroy.
    template <class Handle, class Info, class Destroy>
    Shared<Handle> make(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                        Destroy destroy, const Info& info) {
        Handle handle{};
        const VkResult result = create(device.get(), &info, nullptr, &handle);
        require(result, ("creating an object of VkStructureType " + std::to_string(info.sType)).c_str());
        return own(handle, destroy);
    }

    template <class Handle, class Destroy>
    Shared<Handle> own(Handle handle, Destroy destroy) {
        return {handle, [owner = device, destroy](Handle doomed) { destroy(owner.get(), doomed, nullptr); }};
    }

    Shared<VkDeviceMemory> allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted);
    Shared<VkShaderModule> load(const Shader& shader);
    /// Fills in all of the pipeline but its handle.
    void lay_out(Pipeline& pipeline, const Bindings& bindings);
    void bind(VkCommandBuffer buffer, VkPipelineBindPoint point, const Pipeline& pipeline,
              const Bindings& bindings) const;

    VkPhysicalDevice physical{};
    VkPhysicalDeviceProperties properties{};
    Shared<VkDevice> device;
    VkQueue queue{};
    Shared<VkCommandPool> pool;
    VkCommandBuffer commands{};
    Shared<VkQueryPool> timestamps;
    PFN_vkCmdPushDescriptorSetKHR push_descriptors{};
};

} // namespace sdfx::vulkan
