serpentine_tests(async SOURCES event_loop_test.cpp LIBRARIES serpentine::async)
