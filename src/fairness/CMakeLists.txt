serpentine_module(fairness
  SOURCES crypto.cpp dice_audit.cpp passwords.cpp record.cpp server_seed.cpp verifiable_dice.cpp verify.cpp
  PUBLIC serpentine::formats
  PRIVATE PkgConfig::sodium fmt::fmt)
