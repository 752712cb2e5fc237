serpentine_module(tournament
  SOURCES
    apply.cpp decide.cpp event_json.cpp fixtures.cpp pages.cpp results_csv.cpp rounds.cpp standings.cpp state.cpp
    views.cpp
  PUBLIC serpentine::lobby serpentine::table
  PRIVATE fmt::fmt)
