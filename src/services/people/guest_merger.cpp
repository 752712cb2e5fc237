#include <algorithm>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/boards/saved_boards.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/services/people/guest_merger.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::services {
namespace {

// Those who had to do with the guest, and must hear of the change.
struct Acquaintances {
  std::vector<User> blocked;
  std::vector<User> blockers;
  std::set<UserId> friends_and_requests;
};

tl::unexpected<Refusal> no_such_guest() {
  return refuse(Code::not_found, "That guest is no longer here to be brought along.");
}

Acquaintances acquaintances_of(sql::Connection& connection, const UserId& guest) {
  using store::relations::Tie;
  Acquaintances found{.blocked = store::relations::from(connection, guest, Tie::blocked),
                      .blockers = store::relations::towards(connection, guest, Tie::blocked)};
  for (const std::vector<User>& list : {store::relations::from(connection, guest, Tie::befriended),
                                        store::relations::from(connection, guest, Tie::asked),
                                        store::relations::towards(connection, guest, Tie::asked)}) {
    std::ranges::transform(list, std::inserter(found.friends_and_requests, found.friends_and_requests.end()),
                           &User::id);
  }
  return found;
}

// A merge may take an account over a limit, so that nothing is lost. One that is over it already takes no more.
Refusable<void> check_room_for_guest(sql::Connection& connection, const UserId& guest, const UserId& account) {
  const auto overflows = [&](const std::string& rows, std::size_t limit) {
    const auto count = [&](const UserId& user) {
      return connection.query("SELECT count(*) FROM " + rows + " user_id = $1", {user})[0][0].integer();
    };
    return count(guest) > 0 && std::cmp_greater(count(account), limit);
  };
  if (overflows("saved_boards WHERE", SavedBoards::kMaxPerUser)) {
    return refuse(Code::too_many_boards, "Your account has too many boards to take this guest's. Delete some first.");
  }
  if (overflows("relations WHERE tie IN ('befriended', 'asked') AND", Friends::kMaxFriends) ||
      overflows("relations WHERE tie = 'blocked' AND", Friends::kMaxSilenced) ||
      overflows("relations WHERE tie = 'muted' AND", Friends::kMaxSilenced)) {
    return refuse(Code::too_many_people,
                  "Your account has too many friends, blocks or mutes to take this guest's. Remove some first.");
  }
  return {};
}

Refusable<Acquaintances> merge_guest(sql::Connection& connection, const UserId& guest, const UserId& account,
                                     Time now) {
  store::hold_off_archiving(connection);
  const auto found = store::users::lock_both(connection, account, guest);
  if (!found || found->user.registered) {
    return no_such_guest();
  }
  if (found->user.banned) {
    return refuse(Code::not_allowed, "That guest has been banned, and cannot be brought along.");
  }
  return check_room_for_guest(connection, guest, account).transform([&] {
    Acquaintances acquaintances = acquaintances_of(connection, guest);
    store::merging::merge(connection, guest, account, now);
    return acquaintances;
  });
}

}  // namespace

Task<UserId> GuestMerger::current_id(UserId user) {
  co_return co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::merging::current_id(connection, user); });
}

Task<bool> GuestMerger::is_guests_token(const UserId& guest, const std::vector<std::string>& tokens) {
  for (const std::string& token : tokens) {
    if (const auto user = co_await sessions_.find(token); user && user->id == guest && !user->registered) {
      co_return true;
    }
  }
  co_return false;
}

Task<bool> GuestMerger::is_playing(const UserId& guest) {
  if (!(co_await context_.log().logs_of(guest)).empty() ||
      !(co_await context_.log().logs_of(as_organiser(guest))).empty()) {
    co_return true;
  }
  co_return std::ranges::any_of(co_await tournaments_.involving(guest), [&](const TournamentHandle& copy) {
    const tournament::Entrant* entrant = copy->state()->entrant(guest);
    return !copy->state()->ended() && entrant != nullptr && entrant->contends();
  });
}

Task<Refusable<void>> GuestMerger::merge(User account, UserId guest, std::vector<std::string> tokens) {
  if (!account.registered) {
    co_return refuse(Code::not_registered, "Sign in to the account first.");
  }
  Refusable<Acquaintances> merged = no_such_guest();
  if (co_await is_guests_token(guest, tokens)) {
    co_await quick_play_.leave(guest);
    if (co_await is_playing(guest)) {
      co_return refuse(Code::already_playing,
                       "That guest is still in a game or a tournament. Go back to the guest to finish or leave it.");
    }
    merged = co_await context_.database().change([&, now = context_.now()](sql::Connection& connection) {
      return merge_guest(connection, guest, account.id, now);
    });
  }
  if (!merged) {
    // It may have been done by an earlier try, whose reply was lost.
    const bool done = guest != account.id && co_await current_id(guest) == account.id;
    co_return done ? Refusable<void>{} : tl::unexpected(merged.error());
  }
  co_await forget_copies(context_, guest);
  for (const User& other : merged->blocked) {
    co_await despite_outage(quick_play_.avoid(account.id, other.id));
  }
  for (const User& other : merged->blockers) {
    co_await despite_outage(quick_play_.avoid(other.id, account.id));
    user_sockets_.tell(other.id, {{"type", "friends"}});
  }
  merged->friends_and_requests.insert(account.id);
  for (const UserId& user : merged->friends_and_requests) {
    user_sockets_.tell(user, {{"type", "friends"}});
  }
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
