#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/fairness/crypto.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>
#include <serpentine/services/join_codes.hpp>
#include <serpentine/services/notice.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/services/quick_play.hpp>
#include <serpentine/services/rooms.hpp>
#include <serpentine/store/sql/relations.hpp>

namespace serpentine::services {
namespace {

constexpr int kMaxRematchRooms = 16;

constexpr Millis kReservationLife = std::chrono::seconds{5};

std::string snapshot_of(const GameHandle& game) {
  return game->snapshot();
}

// The seats that the opener of a rematch brings along: their own, and the bots.
std::vector<table::Seated> opening_seats(const table::State& previous, const UserId& opener) {
  std::vector<table::Seated> seats;
  for (const table::Seat& seat : previous.seats) {
    if (seat.user == opener) {
      seats.push_back({.user = seat.user, .label = seat.label});
    }
  }
  for (const table::Seat& seat : previous.seats) {
    if (seat.bot) {
      seats.push_back({.label = seat.label, .bot = seat.bot});
    }
  }
  return seats;
}

}  // namespace

// A move lists every jump that it takes, and is stored and sent to everyone.
void check_fit_for_online_play(const Board& board, const RuleSet& rules) {
  check_playable(board, rules);
  for (const Jump& first : rules.chain_jumps ? board.jumps() : std::vector<Jump>{}) {
    int length = 0;
    for (const Jump* jump = &first; jump != nullptr; jump = board.jump_from(jump->to)) {
      if (++length > Rooms::kMaxChainedJumps) {
        throw InvalidInput(fmt::format("{} begins a chain of more than {} jumps, the most for an online game",
                                       to_string(first), Rooms::kMaxChainedJumps));
      }
      if (board.arrival_from(jump->from) == Arrival::stops) {
        break;
      }
    }
  }
}

Task<Refusable<Rooms::Place>> Rooms::reserve_place(const UserId& user, const GameId& id) {
  Place place = entering_.begin(user);
  const std::vector<GameId> games = co_await context_.log().logs_of(user);
  if (games.size() + place.earlier >= kMaxRoomsPerUser && std::ranges::find(games, id) == games.end()) {
    co_return refuse(Code::too_many_rooms,
                     fmt::format("You can be in {} unfinished games. Leave or resign one first.", kMaxRoomsPerUser));
  }
  co_return place;
}

// The first seat is the host's. False if the game exists already.
Task<bool> Rooms::open(const GameId& id, const table::Settings& settings, const std::vector<table::Seated>& seats) {
  // So that a second request for this id finds the game whole, or not at all.
  const GameHandle game = cache_.acquire(id);
  const auto turn = co_await game->mutex.lock();
  const ServerSeed seed = ServerSeed::random();
  const store::Creation creation = co_await create_with_free_code(kRoomCodeLength, [&](const std::string& code) {
    const table::Created created{id, settings.is_public ? "" : code, seed.commitment(), *seats.front().user, settings};
    const table::Decision opening = table::open_room(created, seats, context_.now());
    return context_.log().create(new_log(opening, seed, context_.config.pace));
  });
  context_.counters.games_created += creation == store::Creation::created ? 1 : 0;
  co_return creation == store::Creation::created;
}

Task<Snapshot> Rooms::create(UserId host, RoomRequest request) {
  const GameId id = random_hex(kPublicIdBytes);
  const auto place = co_await reserve_place(host, id);
  if (!place) {
    co_return tl::unexpected(place.error());
  }
  co_await context_.scheduler.compute([&] { check_fit_for_online_play(request.board, request.rules); });
  co_await open(id, {request.board, request.rules, request.seats, request.turn_seconds, context_.config.hold_seconds},
                {{.user = host}});
  co_return co_await find(id);
}

Task<Snapshot> Rooms::find(GameId id) {
  co_return (co_await cache_.current(id)).transform(snapshot_of);
}

Task<Snapshot> Rooms::find_by_code(std::string code) {
  const auto id = co_await find_typed_code(context_.log(), std::move(code), kRoomCodeLength);
  if (!id) {
    co_return refuse(Code::not_found, "No waiting room has that code. Its game may have started.");
  }
  co_return co_await find(*id);
}

Task<Snapshot> Rooms::join(GameId id, table::Join join) {
  const auto place = co_await reserve_place(join.user, id);
  if (!place) {
    co_return tl::unexpected(place.error());
  }
  co_return co_await referee_.execute(id, std::move(join));
}

// Every node derives the same ids, so two requests at once open one room. Rooms that went ahead without this player,
// or were given up, are passed over.
Task<Refusable<Rooms::Rematch>> Rooms::locate_rematch(const GameId& id, const UserId& user) {
  const auto previous = co_await cache_.current(id);
  if (!previous) {
    co_return tl::unexpected(previous.error());
  }
  if (!(*previous)->state->is_welcome(user)) {
    co_return refuse(Code::not_seated, "Only this game's players can have a rematch.");
  }
  if ((*previous)->state->settings.fixture) {
    co_return refuse(Code::not_allowed, "A tournament's game has no rematch.");
  }
  if (!(*previous)->state->ended()) {
    co_return refuse(Code::not_finished, "This game has not ended yet.");
  }
  for (int index = 0; index < kMaxRematchRooms; ++index) {
    const std::string purpose = fmt::format("rematch:{}:{}", id, index);
    const GameId next = hmac_hex(context_.backend.installation_key(), purpose).substr(0, 2 * kPublicIdBytes);
    const auto room = co_await cache_.current(next);
    if (!room) {
      co_return Rematch{*previous, next, nullptr};
    }
    const table::State& state = *(*room)->state;
    if (state.status == table::Status::waiting || (!state.ended() && state.member(user) != nullptr)) {
      co_return Rematch{*previous, next, *room};
    }
  }
  co_return refuse(Code::too_many_rooms, "This game has had too many rematches. Open a new room.");
}

Task<Snapshot> Rooms::find_rematch(GameId id, UserId user) {
  co_return (co_await locate_rematch(id, user)).and_then([](const Rematch& found) -> Snapshot {
    if (!found.room) {
      return refuse(Code::not_found, "Nobody has asked for a rematch yet.");
    }
    return snapshot_of(found.room);
  });
}

Task<Snapshot> Rooms::rematch(GameId id, UserId user) {
  const auto found = co_await locate_rematch(id, user);
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  const auto place = co_await reserve_place(user, found->id);
  if (!place) {
    co_return tl::unexpected(place.error());
  }
  co_return found->previous->state->settings.is_public ? co_await enter_public_rematch(*found, user)
                                                       : co_await enter_rematch(*found, user);
}

// The user is kept out of the queue meanwhile, or they could end up in two public games.
Task<Snapshot> Rooms::enter_public_rematch(const Rematch& rematch, const UserId& user) {
  const std::vector<table::Member> seated =
      rematch.room && rematch.room->state ? rematch.room->state->members : std::vector<table::Member>();
  const bool meets_block = co_await context_.database().ask([&](sql::Connection& connection) {
    return std::ranges::any_of(seated, [&](const table::Member& member) {
      return store::relations::between(connection, user, member.user).blocked();
    });
  });
  if (meets_block) {
    co_return refuse(Code::not_allowed, "You cannot join this rematch.");
  }
  const store::QueueEntry reservation{user, rematch.id, context_.now() + kReservationLife};
  if (!co_await context_.backend.queue().enter(reservation, context_.now())) {
    const std::vector<GameId> games = co_await context_.log().logs_of(user);
    co_return std::ranges::count(games, rematch.id) > 0 ? co_await find(rematch.id) : already_playing();
  }
  Snapshot entered = co_await enter_rematch(rematch, user);
  co_await despite_outage(context_.backend.queue().leave(user, reservation.id));
  co_return entered;
}

Task<Snapshot> Rooms::enter_rematch(const Rematch& rematch, const UserId& user) {
  const table::State previous = rematch.previous->state.value();
  // People could otherwise play each other for points at will.
  table::Settings settings = previous.settings;
  settings.rated = settings.matched = false;
  if (!rematch.room && co_await open(rematch.id, settings, opening_seats(previous, user))) {
    const boost::json::object message{{"type", "rematch"}, {"game", previous.id}, {"next", rematch.id}};
    Notice notice{.text = boost::json::serialize(message)};
    for (const table::Member& member : previous.members) {
      if (previous.is_welcome(member.user)) {
        notice.readers.push_back(member.user);
      }
    }
    context_.backend.notifications().send_notice(previous.id, encode(notice));
  }
  table::Rejoin rejoin{.user = user};
  for (const int seat : previous.seats_of(user)) {
    rejoin.labels.push_back(previous.seats[seat].label);
  }
  co_return co_await referee_.execute(rematch.id, std::move(rejoin));
}

}  // namespace serpentine::services
