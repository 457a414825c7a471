include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/gridpath)
write_basic_package_version_file(gridpathConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/gridpathConfig.cmake cmake/FormatLibraries.cmake ${PROJECT_BINARY_DIR}/gridpathConfigVersion.cmake
        DESTINATION ${package})
install(DIRECTORY src/gridpath TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)

install(TARGETS gridpath_core EXPORT core INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT core NAMESPACE gridpath:: DESTINATION ${package})
if(GRIDPATH_FORMATS)
  install(TARGETS gridpath_formats EXPORT formats)
  install(EXPORT formats NAMESPACE gridpath:: DESTINATION ${package})
endif()
