serpentine_tests(lobby SOURCES elo_test.cpp matching_test.cpp LIBRARIES serpentine::lobby rapidcheck)
