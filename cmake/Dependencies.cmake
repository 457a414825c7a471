# Defines the target gridpath_dependencies, and GRIDPATH_LINK_OPTIONS for the program.

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_library(B64_LIBRARY b64 REQUIRED)
find_path(B64_INCLUDE_DIR b64/cdecode.h REQUIRED)

# Some packages have renamed their targets between the releases that we build with.
function(first_target result)
  foreach(name ${ARGN})
    if(TARGET ${name})
      set(${result} ${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()
first_target(yaml_target yaml-cpp::yaml-cpp yaml-cpp)
first_target(utf8_target utf8cpp::utf8cpp utf8::cpp utf8cpp)
first_target(zstd_target zstd::libzstd zstd::libzstd_shared zstd::libzstd_static)

add_library(gridpath_dependencies INTERFACE)
target_include_directories(gridpath_dependencies SYSTEM INTERFACE ${B64_INCLUDE_DIR})
target_link_libraries(gridpath_dependencies INTERFACE
  CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json ${utf8_target} Threads::Threads)

# Loading shared libraries takes longer than solving a small map. Where every library has an archive beside the
# one that was found, and the C and C++ runtimes have theirs, the program is linked with those.
set(libraries ${yaml_target} pugixml::pugixml PNG::PNG ZLIB::ZLIB ${zstd_target} ${B64_LIBRARY})
set(archives "")
foreach(name yaml-cpp pugixml png z zstd b64)
  find_library(ARCHIVE_${name} lib${name}.a)
  list(APPEND archives ${ARCHIVE_${name}})
endforeach()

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
