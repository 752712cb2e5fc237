#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/presence.hpp>

namespace serpentine::services {
namespace {

constexpr Millis kTickRetryInterval{2000};

std::vector<UserId> connected_players(const LiveGame& game) {
  std::vector<UserId> users;
  if (!game.state() || game.state()->ended()) {
    return users;
  }
  for (const auto& entry : game.followers) {
    const UserId& user = entry.follower->user();
    if (game.state()->member(user) != nullptr && std::ranges::count(users, user) == 0) {
      users.push_back(user);
    }
  }
  return users;
}

Task<> tick_while_wanted(Context& context, LiveGame& game) {
  const OnExit done([&] { game.local.ticking = false; });
  while (game.local.tick_wanted && !context.stopping) {
    if (!co_await survives_outage(tick(context, game))) {
      co_await context.scheduler.sleep(kTickRetryInterval);
    }
  }
}

}  // namespace

void report_presence(Context& context, LiveGame& game) {
  GameLog::Local& local = game.local;
  const std::vector<UserId> before = std::exchange(local.entered, connected_players(game));
  for (const UserId& user : before) {
    if (std::ranges::count(local.entered, user) == 0) {
      context.backend.presence().leave(game.id(), user);
      local.tick_wanted = local.tick_wanted || (game.state() && !game.state()->ended());
    }
  }
  for (const UserId& user : local.entered) {
    if (std::ranges::count(before, user) == 0) {
      context.backend.presence().enter(game.id(), user);
    }
    // Also when another node has just recorded an absence that it read before this player came.
    local.tick_wanted = local.tick_wanted || !game.state()->member(user)->present;
  }
}

Task<> tick(Context& context, LiveGame& game) {
  game.local.tick_wanted = false;
  try {
    co_await game.execute(table::Tick{});
  } catch (const Unavailable&) {
    game.local.tick_wanted = true;
    tick_if_wanted(context, game);
    throw;
  }
}

void tick_if_wanted(Context& context, LiveGame& game) {
  if (game.local.tick_wanted && !std::exchange(game.local.ticking, true)) {
    game.in_background(tick_while_wanted(context, game));
  }
}

}  // namespace serpentine::services
