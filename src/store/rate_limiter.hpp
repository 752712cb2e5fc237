#pragma once

#include <string>

#include <serpentine/async/task.hpp>
#include <serpentine/base/time.hpp>

namespace serpentine::store {

// A bucket of `burst` tokens, which regains one every `interval`.
struct Rate {
  int burst = 0;
  Millis interval;
};

class RateLimiter {
 public:
  virtual ~RateLimiter() = default;

  // Zero if a token was taken; otherwise how long until there is one. Never fails.
  virtual Task<Millis> take(std::string key, Rate rate, Time now) = 0;
  virtual void give_back(const std::string& key, Rate rate, Time now) = 0;
};

}  // namespace serpentine::store
