#pragma once

#include <filesystem>
#include <optional>

#include <sys/types.h>

#include <serpentine/store/sqlite/files.hpp>

namespace serpentine::store {

// A private folder beside a backup's target, for the copy until it is whole. A child process removes the folder when
// this ends, even by SIGKILL. What a power cut leaves is removed by the next backup to the same place.
class PartialBackup {
 public:
  explicit PartialBackup(const std::filesystem::path& target);

  std::filesystem::path file() const;

 private:
  class Remover {
   public:
    explicit Remover(const std::filesystem::path& folder);
    ~Remover();

    Remover(const Remover&) = delete;
    Remover& operator=(const Remover&) = delete;

   private:
    pid_t child_ = -1;
    int lifeline_ = -1;  // A pipe to the child, which acts when it closes.
  };

  std::filesystem::path folder_;
  Remover remover_{folder_};
  std::optional<LockFile> in_use_;
};

}  // namespace serpentine::store
