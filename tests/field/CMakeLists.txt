sdfx_add_test(batches SOURCES batch_test.cpp LIBRARIES sdfx_test_allocations EVERY_WIDTH)
sdfx_add_test(queries SOURCES cast_test.cpp shadow_test.cpp)
