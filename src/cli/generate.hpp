#pragma once

#include <optional>
#include <string>

namespace serpentine {

struct GenerateOptions {
  std::string size = "100";
  std::string difficulty = "medium";
  std::string rules = "classic";
  std::optional<std::string> seed;
  std::optional<std::string> snakes;
  std::optional<std::string> ladders;
  std::optional<std::string> target_turns;
  bool json = false;
};

int run_generate(const GenerateOptions& options);

}  // namespace serpentine
