serpentine_module(lobby
  SOURCES elo.cpp matched_table.cpp matching.cpp pairing.cpp ticket.cpp
  PUBLIC serpentine::table)
