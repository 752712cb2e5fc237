serpentine_module(services
  SOURCES
    archiver.cpp audience.cpp commentator.cpp dice_auditor.cpp forecasts.cpp game_cache.cpp game_reader.cpp records.cpp referee.cpp reviews.cpp rooms.cpp
    saved_boards.cpp services.cpp sessions.cpp timekeeper.cpp workshop.cpp
  PUBLIC serpentine::store
  PRIVATE fmt::fmt serpentine::text)
