#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/game_names.hpp>

namespace serpentine::services {
namespace {

Task<> look_up_names(Context& context, LiveGame& game, std::vector<UserId> users, bool is_public) {
  for (const User& user : co_await context.backend.accounts().find_users(std::move(users))) {
    game.local.names[user.id] = is_public ? context.name_filter.for_strangers(user).name : user.name;
  }
}

std::vector<UserId> stale_names(const LiveGame& game, const ChangedUsers& changed) {
  std::vector<UserId> users;
  for (const auto& [user, name] : game.local.names) {
    if (game.state() && (changed.all.contains(user) || (changed.filter_changed && game.state()->settings.is_public))) {
      users.push_back(user);
    }
  }
  return users;
}

bool must_be_reloaded(const LiveGame& game, const std::set<UserId>& gone) {
  // One that is being loaded may have been read just before the change.
  if (!game.state()) {
    return !gone.empty();
  }
  return game.local.author_unchecked || std::ranges::any_of(gone, [&](const UserId& user) {
           return game.state()->settings.board_author == user || game.state()->member(user) != nullptr;
         });
}

}  // namespace

Task<> learn_names(Context& context, LiveGame& game, std::vector<table::Event>& events, bool is_public) {
  std::set<UserId> unknown;
  for (table::Event& event : events) {
    if (auto* seated = std::get_if<table::Seated>(&event.what); seated != nullptr && seated->user) {
      unknown.insert(*seated->user);
      seated->label = std::ranges::count(game.local.deleted, *seated->user) > 0 ? std::nullopt : seated->label;
    }
  }
  if (game.state() && game.local.names_missing) {
    std::ranges::transform(game.state()->members, std::inserter(unknown, unknown.end()), &table::Member::user);
  }
  std::erase_if(unknown, [&](const UserId& user) { return game.local.names.contains(user); });
  if (!unknown.empty()) {
    // A game is better played under a stand-in name than stopped.
    game.local.names_missing =
        !co_await survives_outage(look_up_names(context, game, {unknown.begin(), unknown.end()}, is_public));
  }
}

Task<> update_games(Context& context, Games& games, const ChangedUsers& changed) {
  const auto is_stale = [&](const LiveGame& game) { return !stale_names(game, changed).empty(); };
  const bool any_changed = !changed.all.empty() || changed.filter_changed;
  for (const GameHandle& game : any_changed ? games.where(is_stale) : std::vector<GameHandle>()) {
    const table::UserNames before = game->local.names;
    const bool is_public = !game->state() || game->state()->settings.is_public;
    co_await look_up_names(context, *game, stale_names(*game, changed), is_public);
    if (game->state() && game->local.names != before) {
      send_to_followers(*game, snapshot_message(*game, context.now()));
    }
  }
  for (const GameHandle& game : games.where([&](const LiveGame& one) { return must_be_reloaded(one, changed.gone); })) {
    std::ranges::copy(changed.deleted, std::back_inserter(game->local.deleted));
    co_await game->reload();
  }
}

}  // namespace serpentine::services
