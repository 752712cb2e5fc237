#include <algorithm>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/people/guest_merger.hpp>
#include <serpentine/store/sql/merging.hpp>

namespace serpentine::services {

Task<UserId> GuestMerger::current_id(UserId user) {
  co_return co_await context_.database().ask(store::merging::current_id, user);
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
  Refusable<store::merging::Acquaintances> merged = store::merging::no_such_guest();
  if (co_await is_guests_token(guest, tokens)) {
    co_await quick_play_.leave(guest);
    if (co_await is_playing(guest)) {
      co_return refuse(Code::already_playing,
                       "That guest is still in a game or a tournament. Go back to the guest to finish or leave it.");
    }
    merged = co_await context_.database().change(store::merging::merge, guest, account.id, context_.now());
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
    friends_.tell_of_change(other.id);
  }
  merged->friends_and_requests.insert(account.id);
  for (const UserId& user : merged->friends_and_requests) {
    friends_.tell_of_change(user);
  }
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
