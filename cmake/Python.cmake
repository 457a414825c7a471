# The module gridpath._core. Beside it in the build folder lie the package's other files, for the tests.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(gridpath_python MODULE WITH_SOABI src/python/module.cpp src/python/conversions.cpp)
target_compile_options(gridpath_python PRIVATE ${warnings} -Wno-attributes)
target_link_libraries(gridpath_python PRIVATE gridpath_commands pybind11::headers)
target_link_options(gridpath_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(gridpath_python PROPERTIES OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden EXCLUDE_FROM_ALL ON
                      UNITY_BUILD ${GRIDPATH_UNITY} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python/gridpath)
file(COPY src/python/gridpath DESTINATION python)

install(TARGETS gridpath_python DESTINATION gridpath COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${GRIDPATH_TYPEFACE_NOTICE} DESTINATION gridpath RENAME copyright-dejavu COMPONENT python
        EXCLUDE_FROM_ALL OPTIONAL)
