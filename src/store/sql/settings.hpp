#pragma once

#include <optional>
#include <string>

#include <serpentine/store/sql/connection.hpp>

// What a database knows about itself, in the table `settings`.
namespace serpentine::store::settings {

constexpr auto kInstallationKey = "installation_key";

// Once the word filter has been changed.
constexpr auto kFilterEdition = "filter_edition";

// In a cluster, until `migrate` has finished: the id of the move, and the logs that it may have put in Redis.
constexpr auto kUnfinishedMove = "unfinished_move";
constexpr auto kUnfinishedMoveLogs = "unfinished_move_logs";

// In a cluster, once it has.
constexpr auto kMigratedAt = "migrated_at";

// In a folder that a cluster has taken over from: the id of the move, and its time.
constexpr auto kMovedBy = "moved_by";
constexpr auto kMovedAt = "moved_at";

// In a backup, until a server has started on it: the moment that it holds.
constexpr auto kBackupOf = "backup_of";

// A database that has no tables yet has no settings.
std::optional<std::string> find(sql::Connection& connection, const char* name);

void set(sql::Connection& connection, const char* name, const std::string& value);
void remove(sql::Connection& connection, const char* name);

// A time that is kept in milliseconds, for an operator to read.
std::string readable_time(const std::string& value);

}  // namespace serpentine::store::settings
