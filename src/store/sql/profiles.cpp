#include <serpentine/store/sql/profiles.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::profiles {
namespace {

std::optional<users::Account> visible_account(sql::Connection& connection, const UserId& user) {
  const auto account = users::find(connection, user);
  return account && !account->user.banned ? account : std::nullopt;
}

}  // namespace

Refusable<Profile> read(sql::Connection& connection, const UserId& user, const UserId& viewer) {
  const auto account = visible_account(connection, user);
  if (!account) {
    return no_such_user();
  }
  const relations::Between ties = relations::between(connection, viewer, user);
  return Profile{.user = account->user,
                 .since = account->created_at,
                 .rating = ratings::of(connection, user),
                 .rating_history = ratings::latest_changes_of(connection, user, kRatingsCharted),
                 .classic = past_games::totals(connection, user, false),
                 .power_ups = past_games::totals(connection, user, true),
                 .relation = user == viewer ? friendships::Relation::self : friendships::relation_in(ties),
                 .muted = ties.mine.contains(relations::Tie::muted)};
}

Refusable<HistoryPage> history(sql::Connection& connection, const UserId& user, const UserId& viewer,
                               const past_games::Cursor& before) {
  if (!visible_account(connection, user)) {
    return no_such_user();
  }
  const auto scope = user == viewer ? past_games::Scope::all : past_games::Scope::public_only;
  std::vector<past_games::Game> games = past_games::page(connection, user, scope, before, kGamesPerPage + 1);
  const bool has_more = std::ssize(games) > kGamesPerPage;
  games.resize(std::min<std::size_t>(games.size(), kGamesPerPage));
  return HistoryPage{std::move(games), has_more};
}

}  // namespace serpentine::store::profiles
