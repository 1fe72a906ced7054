if(TARGET sdfx_vulkan)
    sdfx_add_benchmark(raster SOURCES raster_bench.cpp LIBRARIES sdfx_vulkan)
endif()
