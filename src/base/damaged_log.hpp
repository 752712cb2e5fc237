#pragma once

#include <new>
#include <stdexcept>

namespace serpentine {

// A stored event cannot be read, or cannot have followed those before it.
class DamagedLog : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void require_intact(bool holds, const char* problem) {
  if (!holds) {
    throw DamagedLog(problem);
  }
}

// For work that can fail only through what was stored.
template <class Work>
auto reading_stored(const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw DamagedLog(error.what());
  }
}

}  // namespace serpentine
