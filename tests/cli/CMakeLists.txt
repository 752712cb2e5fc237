serpentine_tests(cli
  SOURCES addresses_test.cpp analyze_command_test.cpp board_files_test.cpp
    check_command_test.cpp play_command_test.cpp power_ups_test.cpp usage_test.cpp verify_command_test.cpp
  LIBRARIES serpentine::cli serpentine::fairness)
target_compile_definitions(cli_tests PRIVATE SERPENTINE_BINARY="$<TARGET_FILE:serpentine>")
add_dependencies(cli_tests serpentine)
