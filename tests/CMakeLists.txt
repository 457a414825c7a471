find_package(doctest REQUIRED)

# Not part of the default build: `./dev test` asks for it.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp */*_test.cpp)
add_executable(gridpath_tests EXCLUDE_FROM_ALL main.cpp ${sources})
add_dependencies(gridpath_tests gridpath)
string(COMPARE NOTEQUAL "${GRIDPATH_SANITIZE}" "" sanitized)
target_include_directories(gridpath_tests PRIVATE .)
target_link_libraries(gridpath_tests PRIVATE gridpath_commands gridpath::format_libraries doctest::doctest)
target_compile_options(gridpath_tests PRIVATE -O1)
target_compile_definitions(gridpath_tests PRIVATE
  GRIDPATH_PROGRAM="$<TARGET_FILE:gridpath>" GRIDPATH_SOURCE="${PROJECT_SOURCE_DIR}"
  GRIDPATH_BUILD="${PROJECT_BINARY_DIR}" GRIDPATH_SANITIZED=$<BOOL:${sanitized}>)
set_target_properties(gridpath_tests PROPERTIES UNITY_BUILD ${GRIDPATH_UNITY} UNITY_BUILD_BATCH_SIZE 6)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_test(NAME build_tests COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target gridpath_tests)
set_tests_properties(build_tests PROPERTIES FIXTURES_SETUP built)
list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
if(sanitized)
  list(FILTER sources EXCLUDE REGEX "package_test") # a sanitized library links only into a sanitized program
endif()
foreach(source ${sources})
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  add_test(NAME ${name} COMMAND gridpath_tests --source-file=*/${name})
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED built FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

if(GRIDPATH_PYTHON)
  add_dependencies(gridpath_tests gridpath_python)
  add_test(NAME python COMMAND ${Python_EXECUTABLE} -m pytest -q -p no:cacheprovider tests/python
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(python PROPERTIES FIXTURES_REQUIRED built ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

if(GRIDPATH_FUZZ)
  add_executable(gridpath_fuzz fuzz/fuzz.cpp)
  target_link_options(gridpath_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(gridpath_fuzz OBJECT EXCLUDE_FROM_ALL fuzz/fuzz.cpp) # so that the linter knows how to read it
endif()
target_link_libraries(gridpath_fuzz PRIVATE gridpath_commands)
