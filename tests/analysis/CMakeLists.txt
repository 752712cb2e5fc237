serpentine_tests(analysis
  SOURCES cross_check_test.cpp exact_test.cpp generator_test.cpp simulation_test.cpp worked_cases_test.cpp
  LIBRARIES serpentine::formats)
