#pragma once

#include <serpentine/services/games/game_log.hpp>

namespace serpentine::services {

// The list of live public games. It is made at most once in a while, however many ask.
class PublicGames {
 public:
  static constexpr Millis kFreshFor{2000};
  static constexpr std::size_t kGamesShown = 24;

  PublicGames(Context& context, Games& games) : context_(context), games_(games), making_(context.scheduler) {}

  // As JSON text.
  Task<std::string> list();

 private:
  Context& context_;
  Games& games_;
  Mutex making_;
  std::string list_;
  Time made_at_;
};

}  // namespace serpentine::services
