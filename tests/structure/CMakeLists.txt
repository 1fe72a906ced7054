add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

# Without inlining, every shared function is one that the linker could take from the wrong file.
if("avx2" IN_LIST SDFX_X86_LEVELS AND NOT SDFX_SANITIZE)
    foreach(level sse2 avx2)
        add_library(digger_${level} OBJECT digger.cpp)
        sdfx_configure(digger_${level} ${SDFX_ARCH_${level}} -O0 -DDIGGER=dig_with_${level})
    endforeach()
    add_library(mixed_isa OBJECT mixed_isa_test.cpp)
    sdfx_configure(mixed_isa ${SDFX_ARCH_sse2} -O0)
    target_link_libraries(mixed_isa PUBLIC sdfx_test_support)
    sdfx_add_test(sse2_then_avx2 SOURCES $<TARGET_OBJECTS:digger_sse2> $<TARGET_OBJECTS:digger_avx2> LIBRARIES mixed_isa)
    sdfx_add_test(avx2_then_sse2 SOURCES $<TARGET_OBJECTS:digger_avx2> $<TARGET_OBJECTS:digger_sse2> LIBRARIES mixed_isa)
endif()
