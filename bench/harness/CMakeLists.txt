sdfx_add_library(sdfx_bench_harness SOURCES contest.cpp main.cpp LIBRARIES benchmark::benchmark)
