// How the Vulkan helpers fail. They serve our own programs only, so they throw.
#pragma once

#include <stdexcept>

namespace sdfx::vulkan {

/// A call failed, or a shader did not compile.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// This machine has no Vulkan driver or no shader compiler.
struct Unavailable : Error {
    using Error::Error;
};

} // namespace sdfx::vulkan
