#pragma once

#include <optional>
#include <string>

namespace serpentine {

struct VerifyOptions {
  std::string record;
  std::optional<std::string> commitment;
  std::optional<std::string> client_seed;
  bool json = false;
};

int run_verify(const VerifyOptions& options);

}  // namespace serpentine
