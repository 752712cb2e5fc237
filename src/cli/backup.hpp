#pragma once

#include <string>

namespace serpentine {

struct BackupOptions {
  std::string data = "data";
  std::string target;
};

int run_backup(const BackupOptions& options);

}  // namespace serpentine
