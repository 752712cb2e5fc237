# Installs the program, with its systemd unit, the description of its API and the licences of what is built into it.
include(GNUInstallDirs)

install(TARGETS serpentine COMPONENT program)

# The unit names the program by its full path, and --prefix can still change that when installing.
install(CODE "
  set(bin_folder \"${CMAKE_INSTALL_BINDIR}\")
  cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
  cmake_path(ABSOLUTE_PATH bin_folder BASE_DIRECTORY \"\${prefix}\" NORMALIZE)
  configure_file(\"${PROJECT_SOURCE_DIR}/deploy/systemd/serpentine.service.in\"
    \"${PROJECT_BINARY_DIR}/serpentine.service\" @ONLY)"
  COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/serpentine.service DESTINATION lib/systemd/system COMPONENT program)
install(FILES deploy/systemd/sysusers.conf DESTINATION lib/sysusers.d RENAME serpentine.conf COMPONENT program)

install(DIRECTORY api DESTINATION ${CMAKE_INSTALL_DATADIR}/serpentine COMPONENT program)

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/serpentine)
install(FILES README.md deploy/debian/copyright DESTINATION ${doc_folder} COMPONENT program)
install(DIRECTORY docs DESTINATION ${doc_folder} COMPONENT program)

# A program built without the web client has none of its packages.
install(FILES ${PROJECT_SOURCE_DIR}/build/web/licences.txt
  DESTINATION ${doc_folder}/licences RENAME web-client.txt COMPONENT program OPTIONAL)
install(FILES /usr/share/doc/libcli11-dev/copyright
  DESTINATION ${doc_folder}/licences RENAME CLI11.txt COMPONENT program OPTIONAL)
