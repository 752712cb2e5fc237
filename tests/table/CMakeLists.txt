serpentine_tests(table
  SOURCES
    choosing_test.cpp clocks_test.cpp directing_test.cpp hosting_test.cpp log_format_test.cpp play_test.cpp
    seating_test.cpp
  LIBRARIES serpentine::table)
