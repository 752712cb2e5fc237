serpentine_tests(analysis
  SOURCES bots_test.cpp cross_check_test.cpp exact_test.cpp forecaster_test.cpp generator_test.cpp review_test.cpp
          simulation_test.cpp worked_cases_test.cpp
  LIBRARIES serpentine::formats)
