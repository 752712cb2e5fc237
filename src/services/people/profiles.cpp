#include <serpentine/services/people/profiles.hpp>

namespace serpentine::services {

Task<Refusable<Profile>> Profiles::profile(UserId user, UserId viewer) {
  auto found = co_await context_.database().ask(store::profiles::read, user, viewer);
  using store::friendships::Relation;
  if (found && found->relation != Relation::self && found->relation != Relation::friends) {
    found->user = context_.name_filter.for_strangers(found->user);
  }
  co_return found;
}

Task<Refusable<HistoryPage>> Profiles::history(UserId user, UserId viewer, store::past_games::Cursor before) {
  auto page = co_await context_.database().ask(store::profiles::history, user, viewer, before);
  if (page) {
    context_.name_filter.apply_to_public(page->games);
  }
  co_return page;
}

Task<std::vector<store::ratings::Standing>> Profiles::leaderboard() {
  auto standings = co_await context_.database().ask(store::ratings::best, kLeaders);
  for (store::ratings::Standing& standing : standings) {
    standing.user = context_.name_filter.for_strangers(standing.user);
  }
  co_return standings;
}

Task<std::vector<store::ratings::Change>> Profiles::rating_changes(GameId game) {
  co_return co_await context_.database().ask(store::ratings::changes_in, game);
}

}  // namespace serpentine::services
