find_package(meshoptimizer CONFIG QUIET)
if(TARGET meshoptimizer::meshoptimizer)
    sdfx_add_program(simplify SOURCES simplify.cpp LIBRARIES meshoptimizer::meshoptimizer)
endif()
