#pragma once

#include <stdexcept>

namespace serpentine {

// A store or a queue could not do its work just now. A write that fails so may have been applied all the same.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace serpentine
