serpentine_module(services
  SOURCES
    archiver.cpp audience.cpp commentator.cpp dice_auditor.cpp forecasts.cpp game_cache.cpp game_reader.cpp records.cpp
    referee.cpp reviews.cpp rooms.cpp saved_boards.cpp services.cpp sessions.cpp timekeeper.cpp workshop.cpp
    chat.cpp credentials.cpp friends.cpp matchmaker.cpp newsdesk.cpp own_data.cpp profiles.cpp quick_play.cpp
    showcase.cpp switchboard.cpp director.cpp tournament_cache.cpp tournament_pages.cpp tournaments.cpp
    damage_watch.cpp deleted_authors.cpp guest_merger.cpp reports.cpp set_aside.cpp store_delays.cpp
  PUBLIC serpentine::store serpentine::text
  PRIVATE fmt::fmt)
