#include <algorithm>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/workshop.hpp>

namespace serpentine::services {
namespace {

tl::unexpected<Refusal> busy() {
  return tl::unexpected(Refusal{
      .code = Code::unavailable, .message = "The server is busy. Try again in a moment.", .retry_after = Millis{1000}});
}

}  // namespace

bool Workshop::has_place_for(const Customer& customer) const {
  const auto waiting = [&](std::string Customer::* key) {
    return static_cast<std::size_t>(std::ranges::count(customers_, customer.*key, key));
  };
  return customers_.size() < kMaxWaiting && waiting(&Customer::crowd) < kMaxWaitingPerCrowd &&
         (customer.person.empty() || waiting(&Customer::person) < kMaxWaitingPerPerson);
}

Task<Refusable<void>> Workshop::run(Customer customer, std::function<void()> work) {
  if (!has_place_for(customer)) {
    co_return busy();
  }
  const auto entry = customers_.insert(customers_.end(), std::move(customer));
  const OnExit served([&] { customers_.erase(entry); });
  const auto turn = co_await bench_.lock();
  if (context_.stopping) {
    co_return busy();
  }
  co_await context_.scheduler.compute_at_leisure(std::move(work));
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
