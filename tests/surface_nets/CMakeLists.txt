sdfx_add_test(oracle SOURCES oracle_test.cpp EVERY_WIDTH)
# The steps that NEON and WebAssembly use.
sdfx_add_test(oracle_portable SOURCES oracle_test.cpp ARCH -DSDFX_PORTABLE_LANES)
sdfx_add_test(mesh_cases SOURCES cases_test.cpp LIBRARIES sdfx_test_allocations)
