#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/workshop.hpp>

namespace serpentine::services {
namespace {

tl::unexpected<Refusal> busy() {
  return tl::unexpected(Refusal{
      .code = Code::unavailable, .message = "The server is busy. Try again in a moment.", .retry_after = Millis{1000}});
}

}  // namespace

Task<Refusable<void>> Workshop::run(std::string customer, std::function<void()> work) {
  if (customers_.size() >= kMaxWaiting || customers_.count(customer) >= kMaxWaitingPerCustomer) {
    co_return busy();
  }
  const auto entry = customers_.insert(std::move(customer));
  const OnExit served([&] { customers_.erase(entry); });
  const auto turn = co_await bench_.lock();
  if (context_.stopping) {
    co_return busy();
  }
  co_await context_.scheduler.compute_at_leisure(std::move(work));
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
