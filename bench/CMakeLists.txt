find_package(benchmark CONFIG QUIET)
if(NOT TARGET benchmark::benchmark)
    include(FetchContent)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    FetchContent_Declare(benchmark GIT_REPOSITORY https://github.com/google/benchmark.git GIT_TAG v1.8.5)
    FetchContent_MakeAvailable(benchmark)
endif()

# sdfx_add_benchmark(name SOURCES ... [LIBRARIES ...] [ARCH flags...]) builds bench_<name>.
function(sdfx_add_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;ARCH")
    sdfx_add_program(bench_${name}
        SOURCES ${arg_SOURCES} LIBRARIES sdfx_bench_harness ${arg_LIBRARIES} ARCH ${arg_ARCH})
endfunction()

sdfx_add_subdirectories()
