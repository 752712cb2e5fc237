find_package(Threads REQUIRED)

serpentine_module(analysis
  SOURCES
    throw_chances.cpp
  PUBLIC serpentine::rules
  PRIVATE Threads::Threads)
