#pragma once

#include <serpentine/services/games/game_log.hpp>

namespace serpentine::services {

// Users' reports of each other to the operator.
class Reports {
 public:
  static constexpr Millis kPollInterval{1000};
  static constexpr Millis kErasureInterval = std::chrono::minutes{10};

  Reports(Context& context, Games& games) : context_(context), games_(games) {}

  // Attaches what the subject has lately written to the reporter, anywhere. Throws InvalidInput for a reason of the
  // wrong form.
  Task<Refusable<void>> submit(User reporter, UserId subject, std::string reason, std::optional<GameId> game);

  // Erases the reports and evidence whose time is over.
  Task<> erase_expired();

 private:
  Context& context_;
  Games& games_;
  Millis next_erasure_{0};  // On the clock that is never set.
};

}  // namespace serpentine::services
