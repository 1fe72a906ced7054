if(TARGET sdfx_vulkan)
    sdfx_add_test(vulkan SOURCES vulkan_test.cpp LIBRARIES sdfx_vulkan)
endif()
