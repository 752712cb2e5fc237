#pragma once

#include <filesystem>

#include <serpentine/store/sqlite/files.hpp>

namespace serpentine::store {

std::filesystem::path database_file(const std::filesystem::path& folder);

// The same, but throws if there is none, or if opening it would destroy what is left of it. Call it before this
// process opens the database.
std::filesystem::path existing_database_file(const std::filesystem::path& folder);

// Holds a data folder for this process alone, creating it and its database if need be.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);

 private:
  LockFile lock_;
};

}  // namespace serpentine::store
