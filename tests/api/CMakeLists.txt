sdfx_add_test(api SOURCES api_test.cpp fields.cpp meshes.cpp raster.cpp world.cpp)
sdfx_compile_quickly(test_api)
