serpentine_tests(tournament
  SOURCES any_event_test.cpp log_format_test.cpp organising_test.cpp results_test.cpp
  LIBRARIES serpentine::tournament rapidcheck)
