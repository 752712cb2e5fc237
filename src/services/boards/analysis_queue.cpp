#include <algorithm>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/boards/analysis_queue.hpp>

namespace serpentine::services {
namespace {

tl::unexpected<Refusal> busy() {
  return tl::unexpected(Refusal{
      .code = Code::unavailable, .message = "The server is busy. Try again in a moment.", .retry_after = Millis{1000}});
}

}  // namespace

bool AnalysisQueue::has_place_for(const Asker& asker) const {
  const auto waiting = [&](std::string Asker::* key) {
    return static_cast<std::size_t>(std::ranges::count(askers_, asker.*key, key));
  };
  return askers_.size() < kMaxWaiting && waiting(&Asker::crowd) < kMaxWaitingPerCrowd &&
         (asker.person.empty() || waiting(&Asker::person) < kMaxWaitingPerPerson);
}

Task<Refusable<void>> AnalysisQueue::run(Asker asker, std::function<void()> work) {
  if (!has_place_for(asker)) {
    co_return busy();
  }
  const auto entry = askers_.insert(askers_.end(), std::move(asker));
  const OnExit served([&] { askers_.erase(entry); });
  const auto turn = co_await turns_.lock();
  if (context_.stopping) {
    co_return busy();
  }
  co_await context_.scheduler.compute_at_leisure(std::move(work));
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
