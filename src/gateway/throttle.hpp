#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include <serpentine/base/refusal.hpp>
#include <serpentine/gateway/spender.hpp>
#include <serpentine/services/context.hpp>
#include <serpentine/store/local/local_rate_limiter.hpp>

namespace serpentine::gateway {

// One kind of action, and how often it may be done: by a Spender's crowd at their address, and by one user or page.
struct Allowance {
  const char* action;
  const char* message;
  std::optional<store::Rate> by_address;
  std::optional<store::Rate> by_user;
};

class Throttle {
 public:
  Throttle(services::Context& context, bool enabled) : context_(context), enabled_(enabled) {}

  // Counted across all nodes.
  Task<Refusable<void>> spend(const Allowance& allowance, const Spender& spender);
  void give_back(const Allowance& allowance, const Spender& spender);

  // Counted on this node alone, since asking the store about every frame would double its load.
  Refusable<void> spend_frame(const Spender& spender);

  // For a frame whose answer was as large as many. The frames after it wait for the debt.
  void charge_frames(const Spender& spender, int frames);

  bool enabled() const { return enabled_; }

 private:
  services::Context& context_;
  bool enabled_;
  store::LocalRateLimiter frames_;
};

// How many of something each holder has open.
class Tally {
 public:
  int count(const std::string& holder) const;
  void add(const std::string& holder) { ++counts_[holder]; }
  void remove(const std::string& holder);

 private:
  std::unordered_map<std::string, int> counts_;
};

}  // namespace serpentine::gateway
