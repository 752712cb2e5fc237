serpentine_tests(rules
  SOURCES board_error_test.cpp board_test.cpp dice_test.cpp extension_test.cpp game_test.cpp playability_test.cpp
          playout_test.cpp power_up_test.cpp quote_test.cpp turn_test.cpp
  LIBRARIES serpentine::rules rapidcheck)
