#pragma once

#include <serpentine/services/director.hpp>

namespace serpentine::services {

// Has games and tournaments reviewed when their deadlines come. Every node does so; the version check makes each thing
// happen once.
class Timekeeper {
 public:
  static constexpr Millis kPollInterval{50};
  static constexpr int kMaxReviewsAtOnce = 500;

  Timekeeper(Context& context, GameCache& cache, Referee& referee, Director& director, Uptime& uptime)
      : context_(context), cache_(cache), referee_(referee), director_(director), uptime_(uptime) {}

  Task<> poll();

 private:
  Task<> review(store::LogId id);

  Context& context_;
  GameCache& cache_;
  Referee& referee_;
  Director& director_;
  Uptime& uptime_;
  int reviewing_ = 0;
};

}  // namespace serpentine::services
