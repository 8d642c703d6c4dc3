# What `cmake --install build` installs, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)

set(deploy ${CMAKE_SOURCE_DIR}/deploy)

install(TARGETS littleworld)
# systemd looks in lib/, whatever the system calls its folder for libraries.
install(FILES ${deploy}/systemd/littleworld.service DESTINATION lib/systemd/system)
install(FILES ${deploy}/nginx/root.conf ${deploy}/nginx/sub-path.conf
        DESTINATION ${CMAKE_INSTALL_DATADIR}/littleworld/nginx)
install(FILES ${CMAKE_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${CMAKE_SOURCE_DIR}/docs/credits.md ${CMAKE_BINARY_DIR}/web/licences.html TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Little World contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "calm browser game for a parent and a child")
set(CPACK_PACKAGE_DESCRIPTION
    "Two players look after a village together, each on their own device.
This is the server, with the game built in, and its systemd service.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# The libraries are read from the binary. The other two are for the scripts below.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, init-system-helpers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nginx)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${deploy}/debian/postinst ${deploy}/debian/prerm ${deploy}/debian/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
