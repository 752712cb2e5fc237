#pragma once

#include <filesystem>

namespace serpentine::store {

// Creates the file, if it is missing, for its owner alone: it will hold the seeds of games in play.
void create_private_file(const std::filesystem::path& file);

// Renames a finished file, so that not even a power cut leaves part of it under the new name.
void put_in_place(const std::filesystem::path& finished, const std::filesystem::path& target);

// A lock between processes, on a file that is created if need be. The kernel drops it however the process ends.
class LockFile {
 public:
  explicit LockFile(const std::filesystem::path& file);
  ~LockFile();

  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;

  bool try_lock();
  void unlock();

 private:
  int descriptor_;
};

}  // namespace serpentine::store
