#include <algorithm>

#include <serpentine/async/at_once.hpp>
#include <serpentine/services/games/game_names.hpp>
#include <serpentine/services/people/user_changes.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/moderation.hpp>

namespace serpentine::services {
namespace {

// A change is stamped before it commits, so each poll looks this far back again.
constexpr Millis kOverlap = std::chrono::seconds{60};

// A cluster's cached sessions are trusted for five minutes, in which every node may have been down.
constexpr Millis kFirstLookBack = std::chrono::minutes{5};

constexpr std::size_t kUsersAtOnce = 8;

}  // namespace

// Those of any age. Later ones come as changes.
Task<> UserChanges::learn_bans() {
  const std::vector<UserId> banned = co_await context_.database().ask(store::moderation::banned_users);
  context_.banned.insert(banned.begin(), banned.end());
  changed_.bans_changed = true;
  knows_bans_ = true;
}

Task<> UserChanges::poll() {
  if (!knows_bans_) {
    co_await learn_bans();
  }
  Time asked_at = context_.now();
  const auto [edition, changes] = co_await context_.database().ask([&](sql::Connection& connection) {
    asked_at = store::users::time_for_changes(connection, asked_at);
    const Time since = std::min(asked_at, read_up_to_.value_or(asked_at - kFirstLookBack)) - kOverlap;
    return std::pair(store::moderation::filter_edition(connection), store::users::changed_since(connection, since));
  });
  if (edition != filter_edition_) {
    context_.name_filter.use(co_await context_.database().ask(store::moderation::filtered_words));
    filter_edition_ = edition;
    changed_.filter_changed = true;
  }
  std::vector<store::users::Change> news = changes;
  std::erase_if(news, [&](const store::users::Change& change) { return handled_.contains(change); });
  co_await at_once(news.size(), kUsersAtOnce, [&](std::size_t index) { return act_on(news[index].user); });
  co_await tournaments_.update(changed_);
  co_await update_games(context_, games_, changed_);
  changed_ = {};
  handled_ = {changes.begin(), changes.end()};
  read_up_to_ = asked_at;
}

Task<> UserChanges::act_on(const UserId& user) {
  co_await context_.backend.accounts().forget(user);
  co_await user_sockets_.check_sessions(user);
  const store::merging::Person person = co_await context_.database().ask(store::merging::person_behind, user);
  const bool merged = person.current_id != user;
  // Some tournaments go on listing a guest who was brought into an account, so its ban covers them too.
  for (const UserId& id : person.ids) {
    changed_.bans_changed |= person.banned ? context_.banned.insert(id).second : context_.banned.erase(id) > 0;
    changed_.all.insert(id);
  }
  changed_.all.insert(user);
  if (merged || !person.exists) {
    changed_.gone.insert(user);
  }
  if (!merged && !person.exists) {
    changed_.deleted.insert(user);
  }
  // A ban or a new name shows in their friends' agendas.
  for (const User& other : person.friends) {
    user_sockets_.deliver_agenda_changed(other.id);
  }
  if (merged || !person.exists || person.banned) {
    co_await quick_play_.leave(user);
  }
}

}  // namespace serpentine::services
