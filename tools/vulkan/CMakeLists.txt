if(SDFX_SANITIZE)
    return() # Drivers are not built for the sanitizers.
endif()
# Whatever runs shaders checks for the target sdfx_vulkan. Without it, sdfx_skip_test() fails CI.
find_package(Vulkan QUIET)
if(NOT Vulkan_FOUND OR CMAKE_CROSSCOMPILING)
    message(STATUS "No Vulkan: leaving out the programs that run shaders")
    return()
endif()

sdfx_add_library(sdfx_vulkan SOURCES device.cpp draw.cpp shader.cpp LIBRARIES Vulkan::Vulkan)
target_compile_definitions(sdfx_vulkan PRIVATE
    SDFX_SHADER_DIR="${PROJECT_SOURCE_DIR}/shaders"
    SDFX_SPIRV_DIR="${PROJECT_BINARY_DIR}/spirv")
# Vulkan's structures are meant to be filled in part, with zeros for the rest.
target_compile_options(sdfx_vulkan PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-missing-field-initializers>)
