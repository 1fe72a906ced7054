sdfx_add_library(sdfx_test_support SOURCES main.cpp LIBRARIES doctest::doctest)
target_compile_definitions(sdfx_test_support PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    SDFX_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SDFX_BINARY_DIR="${PROJECT_BINARY_DIR}")

# It replaces operator new, so only tests that count allocations link it.
add_library(sdfx_test_allocations OBJECT allocations.cpp)
sdfx_configure(sdfx_test_allocations)
target_include_directories(sdfx_test_allocations PRIVATE ..)
