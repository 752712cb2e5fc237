#pragma once

#include <string>

namespace serpentine {

struct MigrateOptions {
  std::string data = "data";
  std::string redis;
  std::string postgres;
};

int run_migrate(const MigrateOptions& options);

}  // namespace serpentine
