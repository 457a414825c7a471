# Defines the target gridpath_dependencies, and GRIDPATH_LINK_OPTIONS for the program.
#
# Libraries are found by a header and a file name. Those are the same on every distribution, whereas the CMake files
# that come with them are missing from some, and name their targets differently from one release to the next.

find_package(Threads REQUIRED)
add_library(gridpath_dependencies INTERFACE)
target_link_libraries(gridpath_dependencies INTERFACE Threads::Threads)
target_compile_definitions(gridpath_dependencies INTERFACE FMT_HEADER_ONLY)

foreach(header CLI/CLI.hpp fmt/format.h nlohmann/json.hpp utf8.h yaml-cpp/yaml.h pugixml.hpp png.h zlib.h zstd.h
               b64/cdecode.h jpeglib.h stb/stb_image.h)
  string(MAKE_C_IDENTIFIER "GRIDPATH_HEADER_${header}" folder)
  find_path(${folder} ${header} PATH_SUFFIXES utf8cpp REQUIRED)
  target_include_directories(gridpath_dependencies SYSTEM INTERFACE ${${folder}})
endforeach()

set(libraries "")
set(archives "")
foreach(name yaml-cpp pugixml jpeg png z zstd b64)
  find_library(GRIDPATH_LIBRARY_${name} ${name} REQUIRED)
  find_library(GRIDPATH_ARCHIVE_${name} lib${name}.a)
  list(APPEND libraries ${GRIDPATH_LIBRARY_${name}})
  list(APPEND archives ${GRIDPATH_ARCHIVE_${name}})
endforeach()

# Loading shared libraries takes longer than solving a small map. Where every library has an archive, and the C and
# C++ runtimes have theirs, the program is linked with those.
if(GRIDPATH_STATIC AND NOT GRIDPATH_SANITIZE AND NOT CMAKE_PREFIX_PATH AND NOT archives MATCHES "NOTFOUND")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static GRIDPATH_LINKS_STATICALLY)
endif()

if(GRIDPATH_STATIC AND GRIDPATH_LINKS_STATICALLY)
  set(GRIDPATH_LINK_OPTIONS -static)
  target_link_libraries(gridpath_dependencies INTERFACE ${archives})
else()
  target_link_libraries(gridpath_dependencies INTERFACE ${libraries})
endif()
