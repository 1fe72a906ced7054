sdfx_add_test(mesh_report SOURCES report_test.cpp)
