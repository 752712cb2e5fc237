#include <serpentine/async/at_once.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/services/matching/matchmaker.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::services {
namespace {

constexpr int kMatchedTurnSeconds = 30;
constexpr std::size_t kStoreCallsAtOnce = 256;

// No entry is left unchecked for this long, so a check that is further off was set before the clock went back.
constexpr Millis kLongestUnchecked = std::chrono::minutes{1};

// Matching more than this would hold up the loop.
constexpr std::size_t kMaxTicketsInline = 200;

table::Settings settings_for(lobby::Pool pool, bool with_bots, const Config& config) {
  static const Board classic = built_in_board("classic");
  static const Board power = built_in_board("power");
  const bool ranked = pool.mode == lobby::Mode::ranked;
  return {.board = ranked ? power : classic,
          .rules = {.power_ups = ranked},
          .capacity = pool.seats,
          .turn_seconds = kMatchedTurnSeconds,
          .hold_seconds = config.hold_seconds,
          .rated = ranked && !with_bots,
          .is_public = true,
          .matched = true,
          .start_millis = static_cast<int>(config.start_after.count())};
}

std::vector<table::Seated> seats_for(const std::vector<store::QueueEntry>& entries, int seats, BotLevel bots) {
  std::vector<table::Seated> seated;
  for (int seat = 0; seat < seats; ++seat) {
    if (seat < std::ssize(entries)) {
      seated.push_back({.user = entries[seat].user});
    } else {
      seated.push_back({.label = table::bot_name(seat - static_cast<int>(entries.size())), .bot = bots});
    }
  }
  return seated;
}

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
  co_await at_once(due.size(), kStoreCallsAtOnce, [&](std::size_t index) -> Task<> {
    if (!co_await check(due[index])) {
      gone.insert(due[index].user);
    }
  });
  std::erase_if(entries, [&](const auto& entry) { return entry.is_reservation() || gone.contains(entry.user); });
}

// Whether the entry stays in the queue.
Task<bool> Matchmaker::check(const store::QueueEntry& entry) {
  if (!entry.is_reservation() && co_await user_sockets_.is_online(entry.user)) {
    co_await context_.backend.queue().set_check(entry.user, context_.now() + kCheckInterval);
    co_return true;
  }
  co_await context_.backend.queue().leave(entry.user, entry.id);
  if (!entry.is_reservation()) {
    tell_party(lobby::decode_ticket(entry.ticket));
  }
  co_return false;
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
  table::Opening opening{id, settings_for(pool, std::ssize(entries) < pool.seats, context_.config),
                         seats_for(entries, pool.seats, bots)};
  if (!co_await creator_.create(std::move(opening), {.tickets = entries})) {
    co_return std::nullopt;
  }
  for (const store::QueueEntry& entry : entries) {
    waiting_[pool].erase(entry.user);
  }
  co_return id;
}

}  // namespace serpentine::services
