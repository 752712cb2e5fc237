find_package(SQLite3 3.35 REQUIRED)

serpentine_module(store
  SOURCES
    local/local_presence.cpp local/local_rate_limiter.cpp local/log_index.cpp
    sql/archive.cpp sql/connection.cpp sql/dice_ledger.cpp sql/migrations.cpp sql/sql_accounts.cpp
    sqlite/backup.cpp sqlite/data_folder.cpp sqlite/journal.cpp sqlite/sqlite_backend.cpp
    sqlite/sqlite_connection.cpp sqlite/sqlite_database.cpp
  PUBLIC serpentine::async serpentine::table
  PRIVATE fmt::fmt SQLite::SQLite3)
