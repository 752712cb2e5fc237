#include <algorithm>

#include <serpentine/base/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/store/sql/relations.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kEntryIdBytes = 8;

tl::unexpected<Refusal> not_queued() {
  return refuse(Code::not_queued, "You are not waiting for a game.");
}

Refusable<lobby::Ticket> with_rating_and_blocks(sql::Connection& connection, lobby::Ticket ticket) {
  if (!store::relations::are_all_friends(connection, ticket.party)) {
    return refuse(Code::not_friends, "To queue together, everyone must be a friend of all the others.");
  }
  const std::set<UserId> blocked = store::relations::blocks_of(connection, ticket.user).made;
  ticket.avoids.assign(blocked.begin(), blocked.end());
  ticket.rating = static_cast<int>(store::ratings::of(connection, ticket.user).points());
  return ticket;
}

}  // namespace

tl::unexpected<Refusal> already_playing() {
  return refuse(Code::already_playing, "You are in a game already. Finish it, or leave it, first.");
}

Task<std::optional<Queued>> QuickPlay::find(const UserId& user) {
  const std::optional<store::QueueEntry> entry = co_await context_.backend.queue().find(user);
  if (!entry || entry->is_reservation()) {
    co_return std::nullopt;
  }
  co_return Queued{*entry, lobby::decode_ticket(entry->ticket)};
}

Task<std::optional<Queued>> QuickPlay::find_in_party(const UserId& user, const lobby::Ticket& ours) {
  const std::optional<Queued> theirs = co_await find(user);
  co_return theirs && theirs->ticket.has_same_wish(ours) ? theirs : std::nullopt;
}

Task<Time> QuickPlay::next_check(const UserId& user) {
  const bool online = co_await user_sockets_.is_online(user);
  co_return context_.now() + (online ? Matchmaker::kCheckInterval : kLifeWithoutSocket);
}

Task<Refusable<QueueState>> QuickPlay::enter(User user, lobby::Pool pool, std::vector<UserId> companions) {
  const auto ticket = co_await context_.database().ask(
      with_rating_and_blocks, lobby::make_ticket(user.id, pool, std::move(companions), context_.now()));
  if (!ticket) {
    co_return tl::unexpected(ticket.error());
  }
  const std::optional<Queued> before = co_await find(user.id);
  if (before && before->ticket.has_same_wish(*ticket)) {
    co_return co_await state(user.id);
  }
  const store::QueueEntry entry{user.id, random_hex(kEntryIdBytes), co_await next_check(user.id), encode(*ticket)};
  if (!co_await context_.backend.queue().enter(entry, context_.now())) {
    co_return already_playing();
  }
  const QueueState entered = co_await describe(*ticket);
  for (const UserId& companion : entered.awaiting) {
    co_await invite(user, companion, *ticket);
  }
  if (before) {
    matchmaker_.tell_party(before->ticket);
  }
  matchmaker_.tell_party(*ticket);
  co_return entered;
}

Task<> QuickPlay::invite(const User& user, const UserId& companion, const lobby::Ticket& ticket) {
  co_await store::inbox::put(context_.backend.chat_log(), store::inbox::Kind::queue_invitation, companion,
                             {.from = user.id, .at = ticket.since});
  if ((co_await context_.database().ask(store::relations::between, user.id, companion)).they_hear_me()) {
    user_sockets_.tell(companion, {{"type", "queue_invite"},
                                   {"from", user_json(user)},
                                   {"seats", ticket.pool.seats},
                                   {"with", array_of(ticket.party_without(companion))}});
  }
}

Task<QueueState> QuickPlay::describe(const lobby::Ticket& ticket) {
  QueueState described{.ticket = ticket, .waiting = matchmaker_.waiting_with(ticket.user, ticket.pool)};
  for (const UserId& companion : ticket.party_without(ticket.user)) {
    if (!co_await find_in_party(companion, ticket)) {
      described.awaiting.push_back(companion);
    }
  }
  co_return described;
}

Task<QueueState> QuickPlay::state(UserId user) {
  // The ticket first: a match between the two then shows as both, and never as neither.
  const std::optional<Queued> queued = co_await find(user);
  const std::optional<GameId> game = co_await store::public_game_of(context_.log(), user);
  if (game || !queued) {
    co_return QueueState{.game = game};
  }
  co_await context_.backend.queue().set_check(user, co_await next_check(user));
  co_return co_await describe(queued->ticket);
}

Task<> QuickPlay::leave(UserId user) {
  if (const auto queued = co_await find(user)) {
    co_await context_.backend.queue().leave(user, queued->entry.id);
    matchmaker_.tell_party(queued->ticket);
  }
}

Task<Refusable<GameId>> QuickPlay::take_bots(UserId user, BotLevel level) {
  const std::optional<Queued> own = co_await find(user);
  if (!own) {
    co_return not_queued();
  }
  if (context_.now() < own->ticket.since + context_.config.bots_after) {
    co_return refuse(Code::too_soon, "Wait a little longer for people first.");
  }
  std::vector entries{own->entry};
  for (const UserId& companion : own->ticket.party_without(user)) {
    if (const auto theirs = co_await find_in_party(companion, own->ticket)) {
      entries.push_back(theirs->entry);
    }
  }
  const std::optional<GameId> game = co_await matchmaker_.seat(std::move(entries), own->ticket.pool, level);
  if (!game) {
    co_return not_queued();
  }
  matchmaker_.tell_party(own->ticket);  // Also those who never came.
  co_return *game;
}

Task<> QuickPlay::avoid(UserId user, UserId other) {
  std::optional<Queued> queued = co_await find(user);
  if (queued && queued->ticket.avoids.size() < store::relations::kMaxSilenced && queued->ticket.avoid(other)) {
    co_await context_.backend.queue().amend(
        queued->entry.id, {user, random_hex(kEntryIdBytes), queued->entry.check_at, encode(queued->ticket)});
  }
}

}  // namespace serpentine::services
