sdfx_add_library(sdfx_bench_harness SOURCES contest.cpp main.cpp LIBRARIES benchmark::benchmark)
target_include_directories(sdfx_bench_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)

# It replaces operator new, so only benchmarks that measure memory link it.
add_library(sdfx_bench_allocations OBJECT ${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp)
sdfx_configure(sdfx_bench_allocations)
target_include_directories(sdfx_bench_allocations PRIVATE ${PROJECT_SOURCE_DIR}/tests)
