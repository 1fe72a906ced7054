// The device that a test program shares among its cases.
#pragma once

#include "vulkan/device.hpp"

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace sdfx::vulkan {

/// Without a driver or a shader compiler it ends the program as skipped, or as failed when CI=true.
inline const Device& test_device() {
    // Never destroyed: by the time that statics are, a driver's own may be gone.
    static const Device* const device = [] {
        try {
            compile({.text = "[numthreads(1, 1, 1)] void main() {}"});
            return new Device;
        } catch (const Unavailable& reason) {
            std::printf("Cannot run shaders: %s\n", reason.what());
            const char* const ci = std::getenv("CI");
            std::exit(ci != nullptr && std::string_view(ci) == "true" ? 1 : 77);
        }
    }();
    return *device;
}

} // namespace sdfx::vulkan
