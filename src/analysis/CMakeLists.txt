find_package(Threads REQUIRED)

serpentine_module(analysis
  SOURCES
    chain.cpp elimination.cpp gmres.cpp move_table.cpp odds.cpp race.cpp reach.cpp simulation.cpp simulator.cpp
    solo_game.cpp solver.cpp stride_table.cpp tally.cpp throw_chances.cpp throw_picker.cpp walks.cpp
  PUBLIC serpentine::rules
  PRIVATE Threads::Threads)
