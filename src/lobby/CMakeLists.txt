serpentine_module(lobby
  SOURCES elo.cpp matching.cpp pairing.cpp ticket.cpp
  PUBLIC serpentine::table)
