# Defines gridpath::format_libraries, which the readers need, or else lists what is missing in GRIDPATH_MISSING.
# The installed package includes this file too.
#
# Libraries are found by a file name. That is the same on every distribution, whereas the CMake files that come with
# them are missing from some, and name their targets differently from one release to the next.

set(GRIDPATH_MISSING "")
set(GRIDPATH_LIBRARIES "")
set(GRIDPATH_ARCHIVES "")
foreach(name yaml-cpp pugixml jpeg png z zstd b64)
  find_library(GRIDPATH_LIBRARY_${name} ${name})
  find_library(GRIDPATH_ARCHIVE_${name} lib${name}.a)
  list(APPEND GRIDPATH_LIBRARIES ${GRIDPATH_LIBRARY_${name}})
  list(APPEND GRIDPATH_ARCHIVES ${GRIDPATH_ARCHIVE_${name}})
  if(NOT GRIDPATH_LIBRARY_${name})
    list(APPEND GRIDPATH_MISSING lib${name})
  endif()
endforeach()

if(NOT GRIDPATH_MISSING AND NOT TARGET gridpath::format_libraries)
  add_library(gridpath::format_libraries INTERFACE IMPORTED)
  set_target_properties(gridpath::format_libraries PROPERTIES INTERFACE_LINK_LIBRARIES "${GRIDPATH_LIBRARIES}")
endif()
