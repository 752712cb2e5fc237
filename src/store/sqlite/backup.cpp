#include <fmt/core.h>

#include <serpentine/store/sql/migrations.hpp>
#include <serpentine/store/sql/settings.hpp>
#include <serpentine/store/sqlite/backup.hpp>
#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/moved_folder.hpp>
#include <serpentine/store/sqlite/partial_backup.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>

namespace serpentine::store {
namespace {

// The backup of a folder that was moved to a cluster is the way back from there, as of the time of the move.
void mark_as_backup(const std::filesystem::path& copy, Time now) {
  SqliteConnection connection(copy, SqliteConnection::Access::write_as_is);
  // Version 0.1.0 would serve from it and never clear the mark, which would then mislead the upgrade.
  if (sql::is_of_first_release(connection)) {
    return;
  }
  connection.transact([&] {
    const std::optional<MovedFolder> moved = MovedFolder::find(connection);
    MovedFolder::unmark(connection);
    if (!settings::find(connection, settings::kBackupOf)) {
      settings::set(connection, settings::kBackupOf, moved ? moved->at : std::to_string(to_millis(now)));
    }
  });
}

}  // namespace

void back_up(const std::filesystem::path& data_folder, const std::filesystem::path& target, Time now) {
  const std::filesystem::path source = existing_database_file(data_folder);
  if (std::filesystem::exists(target)) {
    throw std::runtime_error(fmt::format("{} already exists; name a new file", target.string()));
  }
  const PartialBackup partial(target);
  SqliteConnection(source, SqliteConnection::Access::read_only).query("VACUUM INTO $1", {partial.file().string()});
  mark_as_backup(partial.file(), now);
  put_in_place(partial.file(), target);
}

}  // namespace serpentine::store
