sdfx_add_test(api SOURCES api_test.cpp fields.cpp limits_test.cpp meshes.cpp raster.cpp world.cpp
    LIBRARIES sdfx_test_allocations)
sdfx_compile_quickly(test_api)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT SDFX_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    # 64 MB of address space, the program and its libraries included.
    add_test(NAME limits_under_a_cap
        COMMAND sh -c "ulimit -v 65536 && exec \"$0\" --source-file=*api/limits_test.cpp" $<TARGET_FILE:test_api>)
    set_tests_properties(limits_under_a_cap PROPERTIES TIMEOUT 20 PASS_REGULAR_EXPRESSION "1 passed . 0 failed")
endif()
