sdfx_add_program(enclosure SOURCES enclosure.cpp)
