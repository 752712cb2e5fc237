serpentine_tests(lobby SOURCES elo_test.cpp matching_test.cpp pairing_test.cpp
  LIBRARIES serpentine::lobby rapidcheck)
