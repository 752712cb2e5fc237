#pragma once

#include <optional>
#include <string>

#include <serpentine/store/sql/connection.hpp>

namespace serpentine::store {

// The mark that `migrate` leaves in a store. Whatever was changed there afterwards would never reach the cluster.
struct MovedFolder {
  std::string move;  // Its id.
  std::string at;    // In milliseconds.

  static std::optional<MovedFolder> find(sql::Connection& connection);
  static void unmark(sql::Connection& connection);

  void store(sql::Connection& connection) const;

  // Throws InvalidInput, which says how to go on and how to go back.
  [[noreturn]] void refuse() const;
};

void refuse_if_moved(sql::Connection& connection);

}  // namespace serpentine::store
