find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

serpentine_module(store
  SOURCES
    delays.cpp
    cluster/cluster_backend.cpp cluster/copying.cpp cluster/isolation_watch.cpp cluster/redis_settings.cpp
    cluster/transfer.cpp
    dossier.cpp inbox.cpp messages.cpp
    local/local_chat_log.cpp local/local_presence.cpp local/local_queue.cpp local/local_rate_limiter.cpp
    local/log_index.cpp
    postgres/commit_receipts.cpp postgres/occupancy.cpp postgres/postgres_connection.cpp postgres/postgres_database.cpp
    postgres/postgres_session.cpp postgres/requirements.cpp
    redis/cached_accounts.cpp redis/redis_chat_log.cpp redis/redis_client.cpp redis/redis_connection.cpp
    redis/redis_info.cpp redis/redis_log.cpp redis/redis_notifications.cpp redis/redis_presence.cpp
    redis/redis_queue.cpp redis/redis_rate_limiter.cpp redis/redis_url.cpp redis/replica_quota.cpp
    redis/replica_waits.cpp redis/sentinel_peer.cpp redis/sentinels.cpp
    sql/archive.cpp sql/authorship.cpp sql/authorship_upgrade.cpp sql/board_shelf.cpp sql/connection.cpp
    sql/dice_ledger.cpp sql/erasure.cpp sql/evidence.cpp sql/friendships.cpp sql/identities.cpp sql/merging.cpp
    sql/migrations.cpp sql/moderation.cpp sql/names.cpp sql/past_games.cpp sql/profiles.cpp sql/ratings.cpp
    sql/relations.cpp sql/settings.cpp sql/sql_accounts.cpp sql/tournaments.cpp sql/users.cpp
    sqlite/backup.cpp sqlite/data_folder.cpp sqlite/files.cpp sqlite/journal.cpp sqlite/moved_folder.cpp
    sqlite/partial_backup.cpp sqlite/restore.cpp sqlite/sqlite_backend.cpp sqlite/sqlite_connection.cpp
    sqlite/sqlite_database.cpp sqlite/visit.cpp
  PUBLIC serpentine::async serpentine::lobby serpentine::table serpentine::tournament
  PRIVATE serpentine::text Boost::url fmt::fmt OpenSSL::SSL PkgConfig::hiredis PkgConfig::libpq SQLite::SQLite3)

serpentine_embed(store ${CMAKE_CURRENT_SOURCE_DIR}/redis/lua
  serpentine/store/redis/scripts.hpp serpentine::store::embedded_lua_files)
