#pragma once

#include <string>

namespace serpentine {

struct RenderOptions {
  std::string board = "classic";
  std::string format = "svg";
};

int run_render(const RenderOptions& options);

}  // namespace serpentine
