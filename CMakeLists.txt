cmake_minimum_required(VERSION 3.20)
project(gridpath VERSION 2.0.0 DESCRIPTION "Find, compare and check routes on grid maps" LANGUAGES C CXX)

include(CMakeDependentOption)
string(COMPARE EQUAL ${CMAKE_SOURCE_DIR} ${PROJECT_SOURCE_DIR} top_level)
option(GRIDPATH_FORMATS "Build the readers of map files, which need the format libraries" ON)
cmake_dependent_option(GRIDPATH_PROGRAM "Build the command line" ${top_level} GRIDPATH_FORMATS OFF)
cmake_dependent_option(GRIDPATH_TESTS "Build the tests" ${top_level} GRIDPATH_PROGRAM OFF)
cmake_dependent_option(GRIDPATH_PYTHON "Define the Python module" OFF GRIDPATH_PROGRAM OFF)
option(GRIDPATH_WERROR "Treat warnings in src/ as errors" OFF)
option(GRIDPATH_STATIC "Link the program statically where the libraries allow it, which halves start-up time" ${top_level})
option(GRIDPATH_UNITY "Compile each folder as one file, which is several times quicker" ON)
option(GRIDPATH_FUZZ "Build the fuzzer (needs clang)" OFF)
set(GRIDPATH_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${top_level})

# Fused multiply-add would round differently from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
if(GRIDPATH_SANITIZE)
  add_compile_options(-fsanitize=${GRIDPATH_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GRIDPATH_SANITIZE})
endif()
if(GRIDPATH_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Dependencies.cmake)

# These hold in this folder and below, so a project that links gridpath sees none of them.
include_directories(src)
include_directories(SYSTEM ${GRIDPATH_HEADER_FOLDERS})
add_compile_definitions(FMT_HEADER_ONLY GRIDPATH_VERSION="${PROJECT_VERSION}")

set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 raises it falsely inside std::string (its bug 105329)
    $<$<BOOL:${GRIDPATH_WERROR}>:-Werror>)

file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.cpp)
list(REMOVE_ITEM all_sources src/cli/main.cpp)

# Most of the compiler's time goes on the same few headers, so each folder is compiled as one. The searches by single
# steps and by jumps stay apart, since in a large file the compiler inlines less.
set(unity_folders base gridpath grid parser/tiled parser/t parser printer check compare cli solver/levels
    solver/questions "solver/algorithms/(any_angle|auto|dissection|hub)")
list(JOIN unity_folders "|" unity_pattern)
foreach(source ${all_sources})
  if(source MATCHES "^src/(${unity_pattern})")
    string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endif()
endforeach()

# A static library of the sources whose paths begin with PATTERN.
function(gridpath_library target pattern)
  set(sources ${all_sources})
  list(FILTER sources INCLUDE REGEX "^src/(${pattern})/")
  add_library(${target} STATIC ${sources})
  target_compile_options(${target} PRIVATE ${warnings} -fno-semantic-interposition)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDPATH_UNITY} UNITY_BUILD_MODE GROUP
                                             POSITION_INDEPENDENT_CODE ON)
endfunction()

gridpath_library(gridpath_core "base|grid|solver|gridpath")
add_library(gridpath::core ALIAS gridpath_core)
set_target_properties(gridpath_core PROPERTIES EXPORT_NAME core)
target_compile_features(gridpath_core PUBLIC cxx_std_20)
target_link_libraries(gridpath_core PRIVATE Threads::Threads)
# Through this link, a project that adds gridpath's folder sees the public headers and no others.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/gridpath ${PROJECT_BINARY_DIR}/include/gridpath SYMBOLIC)
target_include_directories(gridpath_core INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)

if(GRIDPATH_FORMATS)
  gridpath_library(gridpath_formats parser)
  add_library(gridpath::gridpath ALIAS gridpath_formats)
  set_target_properties(gridpath_formats PROPERTIES EXPORT_NAME gridpath)
  target_link_libraries(gridpath_formats PUBLIC gridpath_core PRIVATE gridpath::format_libraries)
endif()

if(top_level)
  include(cmake/InstallLibrary.cmake)
endif()

if(GRIDPATH_PROGRAM)
  gridpath_library(gridpath_commands "printer|check|compare|cli")
  target_compile_definitions(gridpath_commands PRIVATE GRIDPATH_TYPEFACE="${GRIDPATH_TYPEFACE}")
  target_link_libraries(gridpath_commands PUBLIC gridpath::gridpath)
  add_executable(gridpath src/cli/main.cpp)
  target_compile_options(gridpath PRIVATE ${warnings})
  target_link_libraries(gridpath PRIVATE gridpath_commands)
  target_link_options(gridpath PRIVATE ${GRIDPATH_LINK_OPTIONS})
  include(cmake/InstallProgram.cmake)
endif()

if(GRIDPATH_PYTHON)
  include(cmake/Python.cmake)
endif()

if(GRIDPATH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
