sdfx_add_benchmark(threads SOURCES threads_bench.cpp)
