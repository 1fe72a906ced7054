sdfx_add_benchmark(effects SOURCES formulas_bench.cpp sight_bench.cpp)
