serpentine_module(rules
  SOURCES
    board.cpp board_builder.cpp built_in_boards.cpp cell_effect.cpp dice.cpp game.cpp game_state.cpp items.cpp
    move.cpp move_graph.cpp playability.cpp quote.cpp rule_set.cpp throw_totals.cpp turn.cpp utf8.cpp)
