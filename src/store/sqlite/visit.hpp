#pragma once

#include <filesystem>

#include <serpentine/store/sql/database.hpp>
#include <serpentine/store/sqlite/files.hpp>

// Writing to a store from outside the server.
//
// Before SQLite 3.51.3, a commit on one connection during a checkpoint on another can lose a transaction. So the server
// checkpoints only while it holds a lock file, and a visitor writes only while it holds the same.
namespace serpentine::store {

std::filesystem::path visitors_lock_file(const std::filesystem::path& database);

// Waits for the lock, and keeps other visitors and the server's checkpoints out for as long as it lasts.
class Visit {
 public:
  explicit Visit(const std::filesystem::path& database);

 private:
  LockFile lock_;
};

// One transaction, whether or not a server is running. Refuses a folder that has been moved to a cluster.
void write_as_visitor(const std::filesystem::path& folder, const sql::Database::Work& work);

}  // namespace serpentine::store
