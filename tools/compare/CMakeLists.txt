sdfx_add_program(sdfx-compare SOURCES main.cpp LIBRARIES CLI11::CLI11)
