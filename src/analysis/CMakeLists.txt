find_package(Threads REQUIRED)

serpentine_module(analysis
  SOURCES
    analysis.cpp chain.cpp elimination.cpp game_totals.cpp gmres.cpp jump_worth.cpp lengths.cpp move_table.cpp odds.cpp
    race.cpp reach.cpp simulation.cpp simulator.cpp solo_game.cpp solver.cpp stride_table.cpp throw_chances.cpp
    throw_picker.cpp traffic.cpp walks.cpp
    bot_simulator.cpp bots.cpp forecaster.cpp item_worth.cpp medium_simulator.cpp review.cpp strategy/bumping.cpp
    strategy/choosers.cpp strategy/finish_line.cpp strategy/outlook.cpp strategy/policy.cpp strategy/states.cpp
    strategy/turn_graph.cpp
    generator.cpp generation/counts.cpp generation/gauge.cpp generation/looks.cpp generation/search.cpp
    generation/shortfall.cpp generation/sketch.cpp
  PUBLIC serpentine::rules
  PRIVATE Threads::Threads)
