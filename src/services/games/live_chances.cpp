#include <serpentine/services/games/live_chances.hpp>

namespace serpentine::services {
namespace {

bool is_told(const LiveGame& game, const Follower& follower) {
  return game.state && follower.wants_chances(game.id) && game.state->shows_chances();
}

}  // namespace

LiveChances::LiveChances(GameCache& cache, Forecasts& forecasts) : forecasts_(forecasts) {
  cache.on_position_changed = [this](LiveGame& game) { tell_all(game); };
  forecasts.on_ready = [this, &cache](const GameId& id) {
    if (const GameHandle game = cache.find(id)) {
      tell_all(*game);
    }
  };
}

void LiveChances::tell(LiveGame& game, Follower& follower) {
  if (const Message message = is_told(game, follower) ? chances_message(game) : nullptr) {
    follower.send(message);
  }
}

void LiveChances::tell_all(LiveGame& game) {
  Message message;
  for (Follower* follower : game.followers) {
    if (!is_told(game, *follower)) {
      continue;
    }
    message = message ? message : chances_message(game);
    if (!message) {
      return;
    }
    follower->send(message);
  }
}

Message LiveChances::chances_message(LiveGame& game) {
  const Forecaster* forecaster = forecasts_.for_game(game);
  return forecaster == nullptr ? nullptr : make_message(table::chances_message(*game.state, *forecaster));
}

}  // namespace serpentine::services
