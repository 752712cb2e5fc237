find_package(Threads REQUIRED)

serpentine_module(analysis
  SOURCES
    analysis.cpp jump_worth.cpp lengths.cpp traffic.cpp
    chain.cpp elimination.cpp gmres.cpp move_table.cpp odds.cpp race.cpp reach.cpp simulation.cpp simulator.cpp
    solo_game.cpp solver.cpp stride_table.cpp tally.cpp throw_chances.cpp throw_picker.cpp walks.cpp
    generator.cpp generation/counts.cpp generation/gauge.cpp generation/looks.cpp generation/search.cpp
    generation/sketch.cpp
  PUBLIC serpentine::rules
  PRIVATE Threads::Threads)
