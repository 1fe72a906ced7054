sdfx_add_test(mesh_report SOURCES report_test.cpp)
sdfx_add_test(manifold SOURCES manifold_test.cpp LIBRARIES sdfx_test_allocations)
