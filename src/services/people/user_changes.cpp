#include <algorithm>

#include <serpentine/services/games/game_names.hpp>
#include <serpentine/services/people/user_changes.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/relations.hpp>

namespace serpentine::services {
namespace {

// A change is stamped before it commits, so each poll looks this far back again.
constexpr Millis kOverlap = std::chrono::seconds{60};

// A cluster's cached sessions are trusted for five minutes, in which every node may have been down.
constexpr Millis kFirstLookBack = std::chrono::minutes{5};

// Some tournaments go on listing a guest who was brought into an account, so its ban covers them too.
struct Person {
  UserId current_id;
  std::vector<UserId> ids;
  bool banned = false;
};

Person person_behind(sql::Connection& connection, const UserId& user) {
  const UserId current = store::merging::current_id(connection, user);
  const auto account = store::users::find(connection, current);
  std::vector<UserId> ids = store::merging::guests_of(connection, current);
  ids.push_back(current);
  return {current, std::move(ids), account && account->user.banned};
}

}  // namespace

// Those of any age. Later ones come as changes.
Task<> UserChanges::learn_bans() {
  const std::vector<UserId> banned = co_await context_.database().ask(
      [](sql::Connection& connection) { return store::moderation::banned_users(connection); });
  context_.banned.insert(banned.begin(), banned.end());
  changed_.bans_changed = true;
  knows_bans_ = true;
}

Task<> UserChanges::poll() {
  if (!knows_bans_) {
    co_await learn_bans();
  }
  Time asked_at = context_.now();
  const auto [words, changes] = co_await context_.database().ask([&](sql::Connection& connection) {
    asked_at = store::users::time_for_changes(connection, asked_at);
    const Time since = std::min(asked_at, read_up_to_.value_or(asked_at - kFirstLookBack)) - kOverlap;
    return std::pair(store::moderation::filtered_words(connection), store::users::changed_since(connection, since));
  });
  changed_.filter_changed |= context_.name_filter.use(words);
  for (const store::users::Change& change : changes) {
    if (!handled_.contains(change)) {
      co_await act_on(change.user);
    }
  }
  co_await tournaments_.update(changed_);
  co_await update_games(context_, games_, changed_);
  changed_ = {};
  handled_ = {changes.begin(), changes.end()};
  read_up_to_ = asked_at;
}

Task<> UserChanges::act_on(const UserId& user) {
  co_await context_.backend.accounts().forget(user);
  co_await user_sockets_.check_sessions(user);
  const auto account = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::users::find(connection, user); });
  const Person person =
      co_await context_.database().ask([&](sql::Connection& connection) { return person_behind(connection, user); });
  for (const UserId& id : person.ids) {
    changed_.bans_changed |= person.banned ? context_.banned.insert(id).second : context_.banned.erase(id) > 0;
    changed_.all.insert(id);
  }
  changed_.all.insert(user);
  if (!account) {
    changed_.gone.insert(user);
  }
  if (!account && person.current_id == user) {
    changed_.deleted.insert(user);
  }
  // A ban or a new name shows in their friends' agendas.
  for (const User& other :
       co_await context_.database().ask(store::relations::from, user, store::relations::Tie::befriended)) {
    user_sockets_.deliver_agenda_changed(other.id);
  }
  if (!account || account->user.banned) {
    co_await quick_play_.leave(user);
  }
}

}  // namespace serpentine::services
