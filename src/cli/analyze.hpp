#pragma once

#include <string>

namespace serpentine {

struct AnalyzeOptions {
  std::string board = "classic";
  std::string rules = "classic";
  std::string players = "4";
  bool every_jump = false;
  bool json = false;
};

int run_analyze(const AnalyzeOptions& options);

}  // namespace serpentine
