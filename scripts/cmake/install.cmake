# What `cmake --install` and the Debian package hold. The program itself needs none of the rest.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/scripts/packaging)
set(manual ${CMAKE_BINARY_DIR}/manual)
set(share ${CMAKE_INSTALL_DATADIR})

add_custom_command(
  OUTPUT ${manual}/vantage.1.gz ${manual}/vantage.bash ${manual}/_vantage ${manual}/vantage.fish
  COMMAND ${CMAKE_COMMAND} -E make_directory ${manual}
  COMMAND write_manual ${manual}
  COMMAND gzip -9nf ${manual}/vantage.1
  DEPENDS write_manual
  VERBATIM)
add_custom_target(manual ALL DEPENDS ${manual}/vantage.1.gz)
add_dependencies(manual vantage)

install(TARGETS vantage)
install(FILES ${manual}/vantage.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/vantage.bash DESTINATION ${share}/bash-completion/completions RENAME vantage)
install(FILES ${manual}/_vantage DESTINATION ${share}/zsh/vendor-completions)
install(FILES ${manual}/vantage.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES ${packaging}/vantage.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/vantage.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs scenes TYPE DOC PATTERN solution.lua EXCLUDE) # Students install this too.

file(READ LICENSE licence)
file(READ ${VANTAGE_NOTICES} notices)
file(WRITE ${manual}/copyright "${licence}\n\n${notices}")
install(FILES ${manual}/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Vantage maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Edit scenes without recompiling, tune camera controls live, and teach camera
concepts through small scripts, with a course and a checker.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW opens libGL while running, and a picture with no display needs a driver.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
include(CPack)
