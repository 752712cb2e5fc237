# What `cpack` makes: a .deb of the program, without the libraries.
set(debian_folder ${PROJECT_SOURCE_DIR}/deploy/debian)

# Only the package has this, so that `cmake --install` never overwrites an operator's settings. It may hold passwords.
install(FILES deploy/systemd/serpentine.env DESTINATION /etc/default RENAME serpentine
  PERMISSIONS OWNER_READ OWNER_WRITE COMPONENT settings EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS
  ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /
  ${PROJECT_BINARY_DIR} ${PROJECT_NAME} settings /)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_PACKAGE_NAME serpentine)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "Serpentine maintainers <serpentine@localhost>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "A game server with its web client inside: private rooms, quick play,\n"
  "tournaments and a board studio. It keeps its data in SQLite, or joins a\n"
  "cluster through Redis and PostgreSQL. The same program plays and analyses\n"
  "games in a terminal.")
list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The oldest SQLite follows from the SQL that is used, which no symbol shows. systemd provides systemd-sysusers; the
# standalone one spares a container from installing it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.35), systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${debian_folder}/conffiles ${debian_folder}/postinst ${debian_folder}/prerm ${debian_folder}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
