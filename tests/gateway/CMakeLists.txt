serpentine_tests(gateway
  SOURCES client_test.cpp limits_test.cpp router_test.cpp socket_frame_test.cpp silence_test.cpp
    strain_test.cpp target_test.cpp
  LIBRARIES serpentine::gateway)
