serpentine_module(fairness
  SOURCES dice_audit.cpp record.cpp server_seed.cpp verifiable_dice.cpp verify.cpp
  PUBLIC serpentine::base serpentine::formats
  PRIVATE fmt::fmt)
