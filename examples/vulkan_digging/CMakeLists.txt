if(TARGET sdfx_vulkan)
    sdfx_add_library(vulkan_digger SOURCES digger.cpp LIBRARIES sdfx_vulkan)
    sdfx_add_program(vulkan_digging SOURCES main.cpp LIBRARIES vulkan_digger CLI11::CLI11)
endif()
