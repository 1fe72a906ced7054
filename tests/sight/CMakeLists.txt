sdfx_add_test(sight SOURCES depths_test.cpp visibility_test.cpp LIBRARIES sdfx_test_allocations)
