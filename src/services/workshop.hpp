#pragma once

#include <set>

#include <serpentine/async/mutex.hpp>
#include <serpentine/services/context.hpp>
#include <serpentine/table/refusal.hpp>

namespace serpentine::services {

// Where analyses, reviews, forecasters and board files wait their turn, away from all that games need.
class Workshop {
 public:
  static constexpr std::size_t kMaxWaiting = 32;
  static constexpr std::size_t kMaxWaitingPerCustomer = 8;

  explicit Workshop(Context& context) : context_(context), bench_(context.scheduler) {}

  // Rethrows what the work throws.
  Task<Refusable<void>> run(std::string customer, std::function<void()> work);

 private:
  Context& context_;
  Mutex bench_;
  std::multiset<std::string> customers_;
};

}  // namespace serpentine::services
