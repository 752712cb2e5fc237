#include <serpentine/services/people/profiles.hpp>

namespace serpentine::services {
namespace {

namespace past_games = store::past_games;

std::optional<store::users::Account> visible_account(sql::Connection& connection, const UserId& user) {
  const auto account = store::users::find(connection, user);
  return account && !account->user.banned ? account : std::nullopt;
}

Refusable<Profile> read_profile(sql::Connection& connection, const UserId& user, const UserId& viewer) {
  const auto account = visible_account(connection, user);
  if (!account) {
    return no_such_user();
  }
  const store::relations::Between ties = store::relations::between(connection, viewer, user);
  return Profile{.user = account->user,
                 .since = account->created_at,
                 .rating = store::ratings::of(connection, user),
                 .rating_history = store::ratings::latest_changes_of(connection, user, Profiles::kRatingsCharted),
                 .classic = past_games::totals(connection, user, false),
                 .power_ups = past_games::totals(connection, user, true),
                 .relation = user == viewer ? Relation::self : relation_in(ties),
                 .muted = ties.mine.contains(store::relations::Tie::muted)};
}

}  // namespace

Task<Refusable<Profile>> Profiles::profile(UserId user, UserId viewer) {
  auto found = co_await context_.database().ask(
      [&](sql::Connection& connection) { return read_profile(connection, user, viewer); });
  if (found && found->relation != Relation::self && found->relation != Relation::friends) {
    found->user = context_.name_filter.for_strangers(found->user);
  }
  co_return found;
}

Task<Refusable<HistoryPage>> Profiles::history(UserId user, UserId viewer, past_games::Cursor before) {
  const auto scope = user == viewer ? past_games::Scope::all : past_games::Scope::public_only;
  auto games = co_await context_.database().ask([&](sql::Connection& connection) {
    return visible_account(connection, user).transform([&](const auto& /*account*/) {
      return past_games::page(connection, user, scope, before, kGamesPerPage + 1);
    });
  });
  if (!games) {
    co_return no_such_user();
  }
  const bool has_more = std::ssize(*games) > kGamesPerPage;
  games->resize(std::min<std::size_t>(games->size(), kGamesPerPage));
  context_.name_filter.apply_to_public(*games);
  co_return HistoryPage{std::move(*games), has_more};
}

Task<std::vector<store::ratings::Standing>> Profiles::leaderboard() {
  auto standings = co_await context_.database().ask(
      [](sql::Connection& connection) { return store::ratings::best(connection, kLeaders); });
  for (store::ratings::Standing& standing : standings) {
    standing.user = context_.name_filter.for_strangers(standing.user);
  }
  co_return standings;
}

Task<std::vector<store::ratings::Change>> Profiles::rating_changes(GameId game) {
  co_return co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::ratings::changes_in(connection, game); });
}

}  // namespace serpentine::services
