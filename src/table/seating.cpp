#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/table/clocks.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::table {
namespace {

Refusable<void> require_waiting(const State& state) {
  if (state.status == Status::waiting) {
    return {};
  }
  return refuse(Code::already_started, state.ended() ? "This game has ended." : "This game has already started.");
}

Refusable<void> take_seat(Draft& draft, Seated seated) {
  const State& state = draft.state();
  if (state.status != Status::aborted && state.seat_count() >= state.settings.capacity) {
    return refuse(Code::room_full, fmt::format("All {} seats in this room are taken.", state.settings.capacity));
  }
  return require_waiting(state).and_then([&] { return draft.require_room_in_log(); }).transform([&] {
    draft.add(std::move(seated));
  });
}

bool seats_any_of(const State& state, const std::set<UserId>& users) {
  return std::ranges::any_of(state.members, [&](const Member& member) { return users.contains(member.user); });
}

Refusable<void> require_open_to(const State& state, const UserId& user, const Blocks& blocks) {
  if (state.has_removed(user)) {
    return refuse(Code::not_allowed, "The host has removed you from this room.");
  }
  if (state.locked && state.status == Status::waiting) {
    return refuse(Code::locked, "The host has locked this room.");
  }
  return require_no_block(state, blocks);
}

std::string unused_bot_name(const std::vector<Seat>& seats) {
  int number = 0;
  while (std::ranges::count(seats, bot_name(number), &Seat::label) > 0) {
    ++number;
  }
  return bot_name(number);
}

Refusable<std::vector<int>> seats_to_free(const Draft& draft, const FreeSeats& free) {
  const State& state = draft.state();
  if (!free.seat) {
    return state.seats_of(free.user);
  }
  if (*free.seat >= state.seat_count()) {
    return refuse(Code::not_found, fmt::format("There is no seat {}.", *free.seat));
  }
  const Seat& seat = state.seats[*free.seat];
  if (seat.bot) {
    return draft.require_host(free.user).transform([&] { return std::vector{*free.seat}; });
  }
  if (seat.user != free.user) {
    return refuse(Code::not_seated, "That seat is not yours.");
  }
  return std::vector{*free.seat};
}

}  // namespace

Refusable<void> require_may_invite(const State& state, const UserId& user) {
  if (!state.is_welcome(user)) {
    return refuse(Code::not_seated, "You have no seat in this game.");
  }
  if (state.settings.is_public || state.settings.fixture) {
    return refuse(Code::not_allowed, "Nobody can be invited to a public game or a tournament's.");
  }
  if (state.status != Status::waiting) {
    return refuse(Code::already_started, "This game has already started.");
  }
  return {};
}

bool has_place_for(const State& state, const UserId& user, const Blocks& blocks) {
  return state.status == Status::waiting && state.seat_count() < state.settings.capacity &&
         state.member(user) == nullptr && require_open_to(state, user, blocks);
}

Refusable<void> handle(Draft& draft, const Join& join) {
  const State& state = draft.state();
  if (!state.is_welcome(join.user)) {
    auto seated =
        draft.require_private().and_then([&] { return require_open_to(state, join.user, join.blocks); }).and_then([&] {
          return take_seat(draft, {.user = join.user});
        });
    if (!seated) {
      return seated;
    }
  }
  const Member& member = *state.member(join.user);
  const std::string seed = join.client_seed.value_or(member.client_seed);
  const bool is_awaited = state.settings.matched && !member.seed_sent;
  if (state.status != Status::waiting || (seed == member.client_seed && !is_awaited)) {
    return {};
  }
  return draft.require_room_in_log().transform([&] {
    draft.add(SeedSet{join.user, seed});
    start_if_ready(draft);
  });
}

Refusable<void> handle(Draft& draft, const Rejoin& rejoin) {
  if (draft.state().member(rejoin.user) != nullptr) {
    return {};
  }
  if (auto open = require_open_to(draft.state(), rejoin.user, rejoin.blocks); !open) {
    return open;
  }
  for (const auto& label : rejoin.labels) {
    auto seated = take_seat(draft, {.user = rejoin.user, .label = label});
    if (!seated) {
      // Some of the seats are better than none.
      return draft.state().member(rejoin.user) == nullptr ? seated : Refusable<void>{};
    }
  }
  return {};
}

Refusable<void> handle(Draft& draft, const AddSeat& add) {
  return draft.require_seated(add.user)
      .and_then([&] { return draft.require_private(); })
      .and_then([&]() -> Refusable<void> {
        // The seat's name would be a message to someone who wants none.
        if (seats_any_of(draft.state(), add.blocks.received)) {
          return refuse(Code::not_allowed, "You cannot add a player to this room.");
        }
        return take_seat(draft, {.user = add.user, .label = add.label});
      });
}

Refusable<void> handle(Draft& draft, const AddBot& add) {
  return draft.require_host(add.user).and_then(
      [&] { return take_seat(draft, {.label = unused_bot_name(draft.state().seats), .bot = add.level}); });
}

Refusable<void> handle(Draft& draft, const FreeSeats& free) {
  return draft.require_seated(free.user)
      .and_then([&] { return require_waiting(draft.state()); })
      .and_then([&] { return draft.state().settings.matched ? draft.require_private() : Refusable<void>(); })
      .and_then([&] { return seats_to_free(draft, free); })
      .transform([&](const std::vector<int>& seats) { unseat(draft, seats); });
}

Refusable<void> handle(Draft& draft, const Start& start) {
  const State& state = draft.state();
  if (auto allowed = draft.require_host(start.user).and_then([&] { return require_waiting(state); }); !allowed) {
    return allowed;
  }
  if (state.seat_count() < kMinSeats) {
    return refuse(Code::too_few_players, "A game needs two players. Invite a friend or add a bot.");
  }
  start_game(draft);
  return {};
}

Refusable<void> require_no_block(const State& state, const Blocks& blocks) {
  if (seats_any_of(state, blocks.made)) {
    return refuse(Code::not_allowed, "Someone whom you have blocked is in this room.");
  }
  if (seats_any_of(state, blocks.received)) {
    return refuse(Code::not_allowed, "You cannot join this room.");
  }
  return {};
}

std::string bot_name(int number) {
  static constexpr std::array kNames = {"Cobra", "Viper", "Mamba", "Python", "Boa", "Krait", "Taipan", "Adder"};
  const char* name = kNames.at(number % kNames.size());
  return number < std::ssize(kNames) ? name : fmt::format("{} {}", name, number / kNames.size() + 1);
}

void start_game(Draft& draft) {
  const State& state = draft.state();
  const VerifiableDice dice(draft.world().seed, state.id, state.client_seeds());
  draft.add(Started{.first_seat = dice.first_seat(state.seat_count())});
}

void start_if_ready(Draft& draft) {
  const State& state = draft.state();
  if (start_deadline(state) && std::ranges::all_of(state.members, &Member::seed_sent)) {
    start_game(draft);
  }
}

void unseat(Draft& draft, const std::vector<int>& seats) {
  const State& state = draft.state();
  std::for_each(seats.rbegin(), seats.rend(), [&](int seat) { draft.add(Unseated{seat}); });
  if (state.members.empty()) {
    draft.end(EndReason::abandoned);
  } else if (state.member(state.host) == nullptr) {
    draft.add(HostChanged{state.members.front().user});
  }
}

}  // namespace serpentine::table
