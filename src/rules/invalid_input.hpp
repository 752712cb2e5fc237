#pragma once

#include <stdexcept>

namespace serpentine {

// A board, rule set, document or name was refused. The message names the cause and is safe to show to anyone.
class InvalidInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace serpentine
