# Defines GRIDPATH_HEADER_FOLDERS, gridpath::format_libraries, and GRIDPATH_LINK_OPTIONS for the program.

find_package(Threads REQUIRED)

set(headers fmt/format.h)
if(GRIDPATH_FORMATS)
  list(APPEND headers nlohmann/json.hpp utf8.h yaml-cpp/yaml.h pugixml.hpp png.h zlib.h zstd.h b64/cdecode.h jpeglib.h
       stb/stb_image.h)
  include(${CMAKE_CURRENT_LIST_DIR}/FormatLibraries.cmake)
  if(GRIDPATH_MISSING)
    message(FATAL_ERROR "Could not find ${GRIDPATH_MISSING}. With GRIDPATH_FORMATS off, the core needs none of them.")
  endif()
endif()
if(GRIDPATH_PROGRAM)
  list(APPEND headers CLI/CLI.hpp stb/stb_truetype.h)
  find_file(GRIDPATH_TYPEFACE DejaVuSans.ttf PATHS /usr/share /usr/local/share REQUIRED
            PATH_SUFFIXES fonts fonts/truetype/dejavu fonts/dejavu fonts/dejavu-sans-fonts fonts/TTF fonts/truetype
            DOC "DejaVu Sans, which is built into the program for its pictures")
  set(GRIDPATH_TYPEFACE_NOTICE /usr/share/doc/fonts-dejavu-core/copyright
      CACHE FILEPATH "The typeface's licence, which is installed with each copy")
endif()

set(GRIDPATH_HEADER_FOLDERS "")
foreach(header ${headers})
  string(MAKE_C_IDENTIFIER "GRIDPATH_HEADER_${header}" folder)
  find_path(${folder} ${header} PATH_SUFFIXES utf8cpp REQUIRED)
  list(APPEND GRIDPATH_HEADER_FOLDERS ${${folder}})
endforeach()

# Loading shared libraries takes longer than solving a small map. Where every library has an archive, and the C and
# C++ runtimes have theirs, the program is linked with those.
if(GRIDPATH_PROGRAM AND GRIDPATH_STATIC AND NOT GRIDPATH_SANITIZE AND NOT CMAKE_PREFIX_PATH
   AND NOT GRIDPATH_ARCHIVES MATCHES "NOTFOUND")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static GRIDPATH_LINKS_STATICALLY)
  if(GRIDPATH_LINKS_STATICALLY)
    set(GRIDPATH_LINK_OPTIONS -static)
    set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>") # a module cannot hold the archives' code
    set_target_properties(gridpath::format_libraries PROPERTIES INTERFACE_LINK_LIBRARIES
                          "$<${is_program}:${GRIDPATH_ARCHIVES}>;$<$<NOT:${is_program}>:${GRIDPATH_LIBRARIES}>")
  endif()
endif()
