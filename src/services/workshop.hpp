#pragma once

#include <list>

#include <serpentine/async/mutex.hpp>
#include <serpentine/services/context.hpp>
#include <serpentine/table/refusal.hpp>

namespace serpentine::services {

// Where analyses, reviews, forecasters and board files wait their turn, away from all that games need.
class Workshop {
 public:
  static constexpr std::size_t kMaxWaiting = 40;
  static constexpr std::size_t kMaxWaitingPerCrowd = 8;
  static constexpr std::size_t kMaxWaitingPerPerson = 4;

  struct Customer {
    std::string crowd;
    std::string person;  // Empty if unknown.
  };

  explicit Workshop(Context& context) : context_(context), bench_(context.scheduler) {}

  // Rethrows what the work throws.
  Task<Refusable<void>> run(Customer customer, std::function<void()> work);

 private:
  bool has_place_for(const Customer& customer) const;

  Context& context_;
  Mutex bench_;
  std::list<Customer> customers_;
};

}  // namespace serpentine::services
