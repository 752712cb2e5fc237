#include <serpentine/async/at_once.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/lobby/matched_table.hpp>
#include <serpentine/services/matching/matchmaker.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kStoreCallsAtOnce = 256;

// No entry is left unchecked for this long, so a check that is further off was set before the clock went back.
constexpr Millis kLongestUnchecked = std::chrono::minutes{1};

// Matching more than this would hold up the loop.
constexpr std::size_t kMaxTicketsInline = 200;

}  // namespace

Task<> Matchmaker::poll() {
  std::vector<store::QueueEntry> entries = co_await context_.backend.queue().all();
  co_await drop_those_gone(entries);

  std::vector<lobby::Ticket> tickets;
  std::vector<lobby::Match> matches;
  decltype(waiting_) waiting;
  const auto find_matches = [&, now = context_.now()] {
    for (const store::QueueEntry& entry : entries) {
      waiting[tickets.emplace_back(lobby::decode_ticket(entry.ticket)).pool].insert(entry.user);
    }
    matches = lobby::match(tickets, now);
  };
  if (entries.size() > kMaxTicketsInline) {
    co_await context_.scheduler.compute(find_matches);
  } else {
    find_matches();
  }
  waiting_ = std::move(waiting);

  // Each node starts at a place of its own, so that in a rush they share the work.
  const std::size_t start = matches.empty() ? 0 : random_below(static_cast<std::uint32_t>(matches.size()));
  co_await at_once(matches.size(), kStoreCallsAtOnce, [&](std::size_t index) {
    const lobby::Match& match = matches[(start + index) % matches.size()];
    std::vector<store::QueueEntry> table;
    std::ranges::transform(match, std::back_inserter(table), [&](std::size_t ticket) { return entries[ticket]; });
    return seat(std::move(table), tickets[match.front()].pool);
  });
  for (std::size_t index = 0; index < tickets.size(); ++index) {
    if (clock_went_back(tickets[index].since, context_.now())) {
      co_await restart_wait(entries[index], tickets[index]);
    }
  }
}

// Or the offer of bots, and wider matches, would come late by as much as the clock went back.
Task<> Matchmaker::restart_wait(store::QueueEntry entry, lobby::Ticket ticket) {
  ticket.since = context_.now();
  entry.ticket = encode(ticket);
  co_await context_.backend.queue().amend(entry.id, entry);
}

Task<> Matchmaker::drop_those_gone(std::vector<store::QueueEntry>& entries) {
  const Time now = context_.now();
  const auto due = std::ranges::partition(entries, [&](const store::QueueEntry& entry) {
    return entry.check_at > now && entry.check_at < now + kLongestUnchecked;
  });
  std::unordered_set<UserId> gone;
  co_await at_once(due.size(), kStoreCallsAtOnce, [&](std::size_t index) { return check(due[index], gone); });
  std::erase_if(entries, [&](const auto& entry) { return entry.is_reservation() || gone.contains(entry.user); });
}

Task<> Matchmaker::check(const store::QueueEntry& entry, std::unordered_set<UserId>& gone) {
  if (!entry.is_reservation() && co_await user_sockets_.is_online(entry.user)) {
    co_return co_await context_.backend.queue().set_check(entry.user, context_.now() + kCheckInterval);
  }
  co_await context_.backend.queue().leave(entry.user, entry.id);
  if (!entry.is_reservation()) {
    tell_party(lobby::decode_ticket(entry.ticket));
  }
  gone.insert(entry.user);
}

void Matchmaker::tell_party(const lobby::Ticket& ticket) {
  for (const UserId& user : ticket.party.empty() ? std::vector{ticket.user} : ticket.party) {
    user_sockets_.tell_agenda_changed(user);
  }
}

std::size_t Matchmaker::waiting_with(const UserId& user, lobby::Pool pool) const {
  const auto found = waiting_.find(pool);
  return found == waiting_.end() ? 1 : found->second.size() + (found->second.contains(user) ? 0 : 1);
}

Task<std::optional<GameId>> Matchmaker::seat(std::vector<store::QueueEntry> entries, lobby::Pool pool, BotLevel bots) {
  const GameId id = random_hex(kPublicIdBytes);
  std::vector<UserId> people;
  std::ranges::transform(entries, std::back_inserter(people), &store::QueueEntry::user);
  const Config& config = context_.config;
  table::Opening opening{id, lobby::settings_for(pool, people, config.hold_seconds, config.start_after),
                         lobby::seats_for(pool, people, bots)};
  if (!co_await creator_.create(std::move(opening), {.tickets = entries})) {
    co_return std::nullopt;
  }
  for (const UserId& user : people) {
    waiting_[pool].erase(user);
  }
  co_return id;
}

}  // namespace serpentine::services
