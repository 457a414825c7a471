cmake_minimum_required(VERSION 3.20)
project(gridpath VERSION 1.0.0 DESCRIPTION "Find, compare and check routes on grid maps" LANGUAGES C CXX)

option(GRIDPATH_TESTS "Build the tests and the benchmark" ON)
option(GRIDPATH_WERROR "Treat warnings in src/ as errors" OFF)
option(GRIDPATH_STATIC "Link statically where the libraries allow it, which halves start-up time" ON)
option(GRIDPATH_UNITY "Compile each folder as one file, which is several times quicker" ON)
option(GRIDPATH_FUZZ "Build the fuzzer (needs clang)" OFF)
set(GRIDPATH_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would round differently from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(GRIDPATH_SANITIZE)
  add_compile_options(-fsanitize=${GRIDPATH_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GRIDPATH_SANITIZE})
endif()
if(GRIDPATH_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(gridpath_lib STATIC ${sources})
target_include_directories(gridpath_lib PUBLIC src)
target_link_libraries(gridpath_lib PUBLIC gridpath_dependencies)
target_compile_definitions(gridpath_lib PUBLIC GRIDPATH_VERSION="${PROJECT_VERSION}")

# Outside the solver, most of the compiler's time goes on the same few headers, so each folder is compiled as one.
set_target_properties(gridpath_lib PROPERTIES UNITY_BUILD ${GRIDPATH_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  if(source MATCHES "src/(base|gridpath|grid|parser/tiled|parser/t|parser|printer|check|cli)[a-z_/]*\\.cpp$")
    string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endif()
endforeach()

add_executable(gridpath src/cli/main.cpp)
target_link_libraries(gridpath PRIVATE gridpath_lib)
target_link_options(gridpath PRIVATE ${GRIDPATH_LINK_OPTIONS})

foreach(target gridpath_lib gridpath)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 raises it falsely inside std::string (its bug 105329)
    $<$<BOOL:${GRIDPATH_WERROR}>:-Werror>)
endforeach()

include(cmake/Install.cmake)

if(GRIDPATH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
