sdfx_add_benchmark(includes SOURCES includes_bench.cpp)
target_compile_definitions(bench_includes PRIVATE "SDFX_PRECOMPILED=\"${CMAKE_CURRENT_BINARY_DIR}/precompiled.hpp\""
    "SDFX_COMPILE=\"${CMAKE_CXX_COMPILER} -std=c++20 -O2 -march=native \
-I$<JOIN:$<TARGET_PROPERTY:bench_includes,INCLUDE_DIRECTORIES>, -I>\"")
