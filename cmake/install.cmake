include(CMakePackageConfigHelpers)

set(sdfx_package_directory ${CMAKE_INSTALL_DATADIR}/cmake/sdfx)
configure_package_config_file(cmake/sdfx-config.cmake.in sdfx-config.cmake
    INSTALL_DESTINATION ${sdfx_package_directory})
write_basic_package_version_file(sdfx-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS sdfx EXPORT sdfx-targets)
install(EXPORT sdfx-targets NAMESPACE sdfx:: DESTINATION ${sdfx_package_directory})
install(DIRECTORY include/sdfx DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY shaders DESTINATION ${CMAKE_INSTALL_DATADIR}/sdfx)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES
    cmake/sdfx-dependencies.cmake
    ${PROJECT_BINARY_DIR}/sdfx-config.cmake
    ${PROJECT_BINARY_DIR}/sdfx-config-version.cmake
    DESTINATION ${sdfx_package_directory})
