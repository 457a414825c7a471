# Offers gridpath::core, and gridpath::gridpath where it was installed and its libraries are found.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/core.cmake)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/formats.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/FormatLibraries.cmake)
  if(GRIDPATH_MISSING)
    message(STATUS "gridpath: only gridpath::core is offered, because these are missing: ${GRIDPATH_MISSING}")
  else()
    include(${CMAKE_CURRENT_LIST_DIR}/formats.cmake)
  endif()
endif()
