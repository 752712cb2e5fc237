#include <algorithm>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/store/sql/relations.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kEntryIdBytes = 8;

tl::unexpected<Refusal> not_queued() {
  return refuse(Code::not_queued, "You are not waiting for a game.");
}

std::vector<UserId> party_of(const UserId& user, lobby::Pool pool, std::vector<UserId> companions) {
  if (companions.empty()) {
    return {};
  }
  if (pool.mode != lobby::Mode::classic) {
    throw InvalidInput("friends can queue together only for classic");
  }
  companions.push_back(user);
  std::ranges::sort(companions);
  if (std::ranges::adjacent_find(companions) != companions.end() || std::ssize(companions) > pool.seats) {
    throw InvalidInput(R"("with" must name different friends, and no more than there are seats for)");
  }
  return companions;
}

bool are_all_friends(sql::Connection& connection, const std::vector<UserId>& party) {
  for (auto one = party.begin(); one != party.end(); ++one) {
    const auto is_friend = [&](const UserId& other) {
      return store::relations::between(connection, *one, other).friends();
    };
    if (!std::all_of(one + 1, party.end(), is_friend)) {
      return false;
    }
  }
  return true;
}

}  // namespace

tl::unexpected<Refusal> already_playing() {
  return refuse(Code::already_playing, "You are in a game already. Finish it, or leave it, first.");
}

QuickPlay::QuickPlay(Context& context, UserSockets& user_sockets, Matchmaker& matchmaker)
    : context_(context), user_sockets_(user_sockets), matchmaker_(matchmaker) {
  // They may still have a socket on another node, so the matchmaker decides.
  user_sockets.on_gone = [this](const UserId& user) {
    context_.tasks.spawn(despite_outage(context_.backend.queue().set_check(user, context_.now())));
  };
}

Task<std::optional<store::QueueEntry>> QuickPlay::entry_of(const UserId& user) {
  const std::optional<store::QueueEntry> entry = co_await context_.backend.queue().find(user);
  co_return entry && !entry->is_reservation() ? entry : std::nullopt;
}

Task<std::optional<store::QueueEntry>> QuickPlay::entry_in_party(const UserId& user, const lobby::Ticket& ours) {
  const std::optional<store::QueueEntry> entry = co_await entry_of(user);
  const auto theirs =
      entry.transform([](const store::QueueEntry& found) { return lobby::decode_ticket(found.ticket); });
  co_return theirs && theirs->pool == ours.pool && theirs->party == ours.party ? entry : std::nullopt;
}

Task<Time> QuickPlay::next_check(const UserId& user) {
  const bool online = co_await user_sockets_.is_online(user);
  co_return context_.now() + (online ? Matchmaker::kCheckInterval : kLifeWithoutSocket);
}

Task<bool> QuickPlay::put_in(const lobby::Ticket& ticket) {
  const Time check_at = co_await next_check(ticket.user);
  co_return co_await context_.backend.queue().enter({ticket.user, random_hex(kEntryIdBytes), check_at, encode(ticket)},
                                                    context_.now());
}

Task<Refusable<lobby::Ticket>> QuickPlay::ticket_for(const UserId& user, lobby::Pool pool,
                                                     std::vector<UserId> companions) {
  lobby::Ticket ticket{
      .user = user, .pool = pool, .since = context_.now(), .party = party_of(user, pool, std::move(companions))};
  co_return co_await context_.database().ask([&](sql::Connection& connection) -> Refusable<lobby::Ticket> {
    if (!are_all_friends(connection, ticket.party)) {
      return refuse(Code::not_friends, "To queue together, everyone must be a friend of all the others.");
    }
    ticket.avoids.clear();
    for (const User& blocked : store::relations::from(connection, user, store::relations::Tie::blocked)) {
      ticket.avoids.push_back(blocked.id);
    }
    std::ranges::sort(ticket.avoids);
    ticket.rating = static_cast<int>(store::ratings::of(connection, user).points());
    return ticket;
  });
}

Task<Refusable<QueueState>> QuickPlay::enter(User user, lobby::Pool pool, std::vector<UserId> companions) {
  const auto ticket = co_await ticket_for(user.id, pool, std::move(companions));
  if (!ticket) {
    co_return tl::unexpected(ticket.error());
  }
  if (!co_await entry_in_party(user.id, *ticket)) {
    if (!co_await put_in(*ticket)) {
      co_return already_playing();
    }
    co_await call_companions(user, *ticket);
  }
  co_return co_await state(user.id);
}

Task<> QuickPlay::call_companions(const User& user, const lobby::Ticket& ticket) {
  for (const UserId& companion : ticket.party) {
    if (companion == user.id || co_await entry_in_party(companion, ticket)) {
      continue;
    }
    const store::relations::Between ties = co_await context_.database().ask(
        [&](sql::Connection& connection) { return store::relations::between(connection, user.id, companion); });
    if (!ties.they_hear_me()) {
      continue;
    }
    std::vector<UserId> others = ticket.party;
    std::erase(others, companion);
    user_sockets_.tell(companion, {{"type", "queue_invite"},
                                   {"from", user_json(user)},
                                   {"seats", ticket.pool.seats},
                                   {"with", array_of(others)}});
  }
}

Task<QueueState> QuickPlay::state(UserId user) {
  // The ticket first: a match between the two then shows as both, and never as neither.
  const std::optional<store::QueueEntry> entry = co_await entry_of(user);
  const std::vector<GameId> games = co_await context_.log().logs_of(store::as_public_player(user));
  if (!games.empty()) {
    co_return QueueState{.game = games.front()};
  }
  if (!entry) {
    co_return QueueState{};
  }
  co_await context_.backend.queue().set_check(user, co_await next_check(user));
  const lobby::Ticket ticket = lobby::decode_ticket(entry->ticket);
  co_return QueueState{.ticket = ticket, .waiting = matchmaker_.waiting_with(user, ticket.pool)};
}

Task<> QuickPlay::leave(UserId user) {
  if (const auto entry = co_await entry_of(user)) {
    co_await context_.backend.queue().leave(user, entry->id);
  }
}

Task<Refusable<GameId>> QuickPlay::take_bots(UserId user, BotLevel level) {
  const std::optional<store::QueueEntry> own = co_await entry_of(user);
  if (!own) {
    co_return not_queued();
  }
  const lobby::Ticket ticket = lobby::decode_ticket(own->ticket);
  if (context_.now() < ticket.since + context_.config.bots_after) {
    co_return refuse(Code::too_soon, "Wait a little longer for people first.");
  }
  std::vector entries{*own};
  for (const UserId& companion : ticket.party) {
    const auto theirs = companion == user ? std::nullopt : co_await entry_in_party(companion, ticket);
    if (theirs) {
      entries.push_back(*theirs);
    }
  }
  const std::optional<GameId> game = co_await matchmaker_.seat(std::move(entries), ticket.pool, level);
  if (!game) {
    co_return not_queued();
  }
  co_return *game;
}

Task<> QuickPlay::avoid(UserId user, UserId other) {
  if (const auto entry = co_await entry_of(user)) {
    lobby::Ticket ticket = lobby::decode_ticket(entry->ticket);
    if (!std::ranges::binary_search(ticket.avoids, other) && ticket.avoids.size() < Friends::kMaxSilenced) {
      ticket.avoids.insert(std::ranges::lower_bound(ticket.avoids, other), other);
      co_await context_.backend.queue().amend(entry->id,
                                              {user, random_hex(kEntryIdBytes), entry->check_at, encode(ticket)});
    }
  }
}

}  // namespace serpentine::services
