# The same cases run against the HLSL kernels here, and against CUDA in tests/cuda.
if(NOT TARGET sdfx_vulkan)
    sdfx_skip_test(kernels "Vulkan")
    return()
endif()
sdfx_add_test(kernels SOURCES digging_test.cpp vulkan_backend.cpp LIBRARIES vulkan_digger)
add_test(NAME vulkan_digging_smooth COMMAND vulkan_digging)
add_test(NAME vulkan_digging_flat COMMAND vulkan_digging --flat --out flat.png)
set_tests_properties(kernels vulkan_digging_smooth vulkan_digging_flat PROPERTIES LABELS external SKIP_RETURN_CODE 77)
