serpentine_module(table
  SOURCES
    apply.cpp clocks.cpp decide.cpp directing.cpp draft.cpp event_fit.cpp event_json.cpp history.cpp hosting.cpp messages.cpp
    online_boards.cpp play.cpp board_text.cpp rematch.cpp seating.cpp state.cpp turns.cpp
  PUBLIC serpentine::analysis serpentine::base serpentine::fairness serpentine::formats serpentine::rules
  PRIVATE fmt::fmt)
