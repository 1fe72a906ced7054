sdfx_add_subdirectories()
