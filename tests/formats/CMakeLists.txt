serpentine_tests(formats
  SOURCES board_export_test.cpp board_import_test.cpp import_wording_test.cpp
    board_json_test.cpp json_test.cpp rules_json_test.cpp turn_format_test.cpp
  LIBRARIES serpentine::formats rapidcheck)

add_test(NAME InstalledLibrary.RunsTheExampleInTheDocs
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed
          -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/installed_library.cmake)
