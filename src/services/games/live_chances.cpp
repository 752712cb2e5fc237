#include <serpentine/services/games/live_chances.hpp>

namespace serpentine::services {
namespace {

Task<> tell_chances_when_ready(Forecasts& forecasts, LiveGame& game) {
  const bool is_ready = (co_await forecasts.wait_for(game.local.layout)).has_value();
  if (is_ready) {
    tell_chances(forecasts, game);
  }
  game.local.awaits_forecaster = false;
}

}  // namespace

void tell_chances(Forecasts& forecasts, LiveGame& game, const Follower* only) {
  const auto is_told = [&](const auto& entry) {
    return entry.role.wants_chances && (only == nullptr || entry.follower == only);
  };
  if (!game.state() || !game.state()->shows_chances() || std::ranges::none_of(game.followers, is_told)) {
    return;
  }
  if (const Forecaster* forecaster = forecasts.find(*game.local.layout)) {
    const Message message = make_message(table::chances_message(*game.state(), *forecaster));
    for (const auto& entry : game.followers) {
      if (is_told(entry)) {
        entry.follower->send(message);
      }
    }
  } else if (!std::exchange(game.local.awaits_forecaster, true)) {
    game.in_background(tell_chances_when_ready(forecasts, game));
  }
}

}  // namespace serpentine::services
