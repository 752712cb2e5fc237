#pragma once

#include <optional>
#include <string>

namespace serpentine {

struct PlayOptions {
  std::string board = "classic";
  std::string rules = "classic";
  std::optional<std::string> players;
  std::optional<std::string> bots;
  std::optional<std::string> choices;
  std::optional<std::string> rolls;
  std::optional<std::string> seed;
  std::string max_turns = "100000";  // A board can be possible to finish and still take longer than anyone will wait.
  bool json = false;
};

int run_play(const PlayOptions& options);

}  // namespace serpentine
