if(SDFX_LINT)
    sdfx_add_program(consumer SOURCES consumer/main.cpp)
    sdfx_add_program(guest SOURCES guest.cpp)
endif()
