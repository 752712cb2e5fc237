#include <thread>

#include <fmt/core.h>

#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/moved_folder.hpp>
#include <serpentine/store/sqlite/restore.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>
#include <serpentine/store/sqlite/visit.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kVisitPatience = std::chrono::seconds{15};
constexpr Millis kVisitRetryDelay{5};

}  // namespace

std::filesystem::path visitors_lock_file(const std::filesystem::path& database) {
  return std::filesystem::path(database).replace_extension(".visitors.lock");
}

Visit::Visit(const std::filesystem::path& database) : lock_(visitors_lock_file(database)) {
  const auto give_up_at = std::chrono::steady_clock::now() + kVisitPatience;
  while (!lock_.try_lock()) {
    if (std::chrono::steady_clock::now() >= give_up_at) {
      throw std::runtime_error(
          fmt::format("{} is busy, perhaps with 'serpentine migrate'; nothing was changed", database.string()));
    }
    std::this_thread::sleep_for(kVisitRetryDelay);
  }
}

void write_as_visitor(const std::filesystem::path& folder, const sql::Database::Work& work) {
  const std::filesystem::path file = existing_database_file(folder);
  const Visit visit(file);
  mark_if_backup(file);
  SqliteConnection connection(file, SqliteConnection::Access::create_and_write);
  connection.transact([&] {
    refuse_if_moved(connection);
    work(connection);
  });
}

}  // namespace serpentine::store
