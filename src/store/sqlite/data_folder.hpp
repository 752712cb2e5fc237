#pragma once

#include <filesystem>

namespace serpentine::store {

std::filesystem::path database_file(const std::filesystem::path& folder);

// The same, but throws if there is none.
std::filesystem::path existing_database_file(const std::filesystem::path& folder);

// Holds a data folder for this process alone, creating it if need be.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);
  ~DataFolder();

  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

 private:
  int lock_ = -1;
};

// Creates the file, if it is missing, for its owner alone: it will hold the seeds of games in play.
void create_private_file(const std::filesystem::path& file);

}  // namespace serpentine::store
