#include <fmt/core.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/sql/settings.hpp>
#include <serpentine/store/sqlite/moved_folder.hpp>

namespace serpentine::store {

std::optional<MovedFolder> MovedFolder::find(sql::Connection& connection) {
  const std::optional<std::string> move = settings::find(connection, settings::kMovedBy);
  if (!move) {
    return std::nullopt;
  }
  return MovedFolder{*move, settings::find(connection, settings::kMovedAt).value()};
}

void MovedFolder::unmark(sql::Connection& connection) {
  settings::remove(connection, settings::kMovedBy);
  settings::remove(connection, settings::kMovedAt);
}

void MovedFolder::store(sql::Connection& connection) const {
  settings::set(connection, settings::kMovedBy, move);
  settings::set(connection, settings::kMovedAt, at);
}

void MovedFolder::refuse() const {
  throw InvalidInput(fmt::format(
      "the installation in this data folder was moved to a cluster at {}. Use that cluster; if its nodes say that the "
      "move has not finished, run the same 'serpentine migrate' again. To give the cluster up, with all that has "
      "happened there, take a 'serpentine backup' of this folder and restore it.",
      settings::readable_time(at)));
}

void refuse_if_moved(sql::Connection& connection) {
  if (const std::optional<MovedFolder> moved = MovedFolder::find(connection)) {
    moved->refuse();
  }
}

}  // namespace serpentine::store
