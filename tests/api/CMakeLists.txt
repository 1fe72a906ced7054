sdfx_add_test(api SOURCES api_test.cpp fields.cpp limits_test.cpp meshes.cpp raster.cpp world.cpp
    LIBRARIES sdfx_test_allocations)
sdfx_compile_quickly(test_api)
