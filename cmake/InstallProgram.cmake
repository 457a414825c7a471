# The man page and the completions are written by the program itself, from its option definitions.

include(GNUInstallDirs)

set(manuals ${PROJECT_BINARY_DIR}/manual)
add_custom_command(
  OUTPUT ${manuals}/gridpath.1 ${manuals}/gridpath ${manuals}/_gridpath
  COMMAND ${CMAKE_COMMAND} -E make_directory ${manuals}
  COMMAND gridpath manual man > ${manuals}/gridpath.1
  COMMAND gridpath manual bash > ${manuals}/gridpath
  COMMAND gridpath manual zsh > ${manuals}/_gridpath
  DEPENDS gridpath)
add_custom_target(manuals ALL DEPENDS ${manuals}/gridpath.1)

install(TARGETS gridpath)
install(FILES ${manuals}/gridpath.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manuals}/gridpath DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${manuals}/_gridpath DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY maps DESTINATION ${CMAKE_INSTALL_DATADIR}/gridpath)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${GRIDPATH_TYPEFACE_NOTICE} TYPE DOC RENAME copyright-dejavu OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gridpath developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_STRIP_FILES ON)
if(NOT GRIDPATH_LINK_OPTIONS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
