#pragma once

#include <list>

#include <serpentine/async/mutex.hpp>
#include <serpentine/base/refusal.hpp>
#include <serpentine/services/context.hpp>

namespace serpentine::services {

// Where analyses, reviews, forecasters and board files wait their turn, away from all that games need.
class AnalysisQueue {
 public:
  static constexpr std::size_t kMaxWaiting = 40;
  static constexpr std::size_t kMaxWaitingPerCrowd = 8;
  static constexpr std::size_t kMaxWaitingPerPerson = 4;

  struct Asker {
    std::string crowd;
    std::string person;  // Empty if unknown.
  };

  explicit AnalysisQueue(Context& context) : context_(context), turns_(context.scheduler) {}

  // Rethrows what the work throws.
  Task<Refusable<void>> run(Asker asker, std::function<void()> work);

 private:
  bool has_place_for(const Asker& asker) const;

  Context& context_;
  Mutex turns_;
  std::list<Asker> askers_;
};

}  // namespace serpentine::services
