serpentine_tests(fairness
  SOURCES dice_audit_test.cpp verifiable_dice_test.cpp verify_test.cpp
  LIBRARIES serpentine::fairness)
