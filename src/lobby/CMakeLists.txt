serpentine_module(lobby
  SOURCES elo.cpp matching.cpp ticket.cpp
  PUBLIC serpentine::table)
