#pragma once

#include <optional>
#include <string>

namespace serpentine {

struct SimulateOptions {
  std::string board = "classic";
  std::string rules = "classic";
  std::string players = "4";
  std::optional<std::string> bots;
  std::optional<std::string> games;
  std::string seed = "0";
  std::string threads = "0";
  std::string max_turns = "10000000";
  bool alternate = false;
  bool json = false;
};

int run_simulate(const SimulateOptions& options);

}  // namespace serpentine
