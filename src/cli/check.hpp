#pragma once

#include <string>

namespace serpentine {

struct CheckOptions {
  std::string board = "classic";
  std::string rules = "classic";
  bool strict = false;
  bool json = false;
};

int run_check(const CheckOptions& options);

}  // namespace serpentine
