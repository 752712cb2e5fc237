#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/services/games/notice.hpp>
#include <serpentine/services/games/rooms.hpp>
#include <serpentine/services/logs/join_codes.hpp>
#include <serpentine/store/sql/relations.hpp>
#include <serpentine/table/online_boards.hpp>
#include <serpentine/table/rematch.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::services {
namespace {

constexpr int kMaxRematchRooms = 16;

constexpr Millis kReservationLife = std::chrono::seconds{5};

tl::unexpected<Refusal> no_rematch() {
  return refuse(Code::not_found, "Nobody has asked for a rematch yet.");
}

}  // namespace

Task<Refusable<Rooms::Place>> Rooms::reserve_place(const UserId& user, const GameId& id) {
  Place place = entering_.begin(user);
  const std::vector<GameId> games = co_await context_.log().logs_of(user);
  if (games.size() + place.earlier >= kMaxRoomsPerUser && std::ranges::find(games, id) == games.end()) {
    co_return refuse(Code::too_many_rooms,
                     fmt::format("You can be in {} unfinished games. Leave or resign one first.", kMaxRoomsPerUser));
  }
  co_return place;
}

Task<table::Blocks> Rooms::blocks_of(UserId user) {
  co_return co_await context_.database().ask(store::relations::blocks_of, user);
}

// Private rooms stay open while a cluster's SQL is down. Nobody can chat then, and the host can remove anyone.
Task<std::optional<table::Blocks>> Rooms::blocks_unless_outage(UserId user) {
  try {
    co_return co_await blocks_of(std::move(user));
  } catch (const Unavailable& error) {
    log_warning("store_unavailable", {{"error", error.what()}});
  }
  co_return std::nullopt;
}

Task<Snapshot> Rooms::create(UserId host, RoomRequest request) {
  const GameId id = random_hex(kPublicIdBytes);
  const auto place = co_await reserve_place(host, id);
  if (!place) {
    co_return tl::unexpected(place.error());
  }
  co_await context_.scheduler.compute([&] { table::check_fit_for_online_play(request.board, request.rules); });
  table::Settings settings{request.board, request.rules, request.seats, request.turn_seconds,
                           context_.config.hold_seconds};
  settings.board_author = request.board_author;
  co_await creator_.create({id, settings, {{.user = host}}}, {});
  co_return co_await find(id);
}

Task<Snapshot> Rooms::find(GameId id) {
  co_return (co_await games_.current(id)).transform([](const GameHandle& game) { return snapshot_of(*game); });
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
  // In a matched game the call only brings a seed, which should not wait for SQL.
  const GameHandle known = games_.find(id);
  if (!known || !known->state() || !known->state()->settings.matched) {
    join.blocks = (co_await blocks_unless_outage(join.user)).value_or(table::Blocks());
  }
  co_return co_await commands_.execute(id, std::move(join));
}

Task<Snapshot> Rooms::add_seat(GameId id, table::AddSeat add) {
  add.blocks = (co_await blocks_unless_outage(add.user)).value_or(table::Blocks());
  co_return co_await commands_.execute(std::move(id), std::move(add));
}

// Every node derives the same ids, so two requests at once open one room. Rooms that went ahead without this player,
// or were given up, are passed over.
Task<Refusable<Rooms::Rematch>> Rooms::locate_rematch(const GameId& id, const UserId& user) {
  const auto previous = co_await games_.current(id);
  if (!previous) {
    co_return tl::unexpected(previous.error());
  }
  if (!(*previous)->state()->is_welcome(user)) {
    co_return refuse(Code::not_seated, "Only this game's players can have a rematch.");
  }
  if ((*previous)->state()->settings.fixture) {
    co_return refuse(Code::not_allowed, "A tournament's game has no rematch.");
  }
  if (!(*previous)->state()->ended()) {
    co_return refuse(Code::not_finished, "This game has not ended yet.");
  }
  for (int index = 0; index < kMaxRematchRooms; ++index) {
    const std::string purpose = fmt::format("rematch:{}:{}", id, index);
    const GameId next = hmac_hex(context_.backend.installation_key(), purpose).substr(0, 2 * kPublicIdBytes);
    const auto room = co_await games_.current(next);
    if (!room && room.error().code == Code::damaged) {
      continue;
    }
    if (!room) {
      co_return Rematch{*previous, next, nullptr};
    }
    const table::State& state = *(*room)->state();
    if (state.status == table::Status::waiting || (!state.ended() && state.member(user) != nullptr)) {
      co_return Rematch{*previous, next, *room};
    }
  }
  co_return refuse(Code::too_many_rooms, "This game has had too many rematches. Open a new room.");
}

Task<Snapshot> Rooms::find_rematch(GameId id, UserId user) {
  const auto found = co_await locate_rematch(id, user);
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  const table::Blocks blocks = found->room ? co_await blocks_of(user) : table::Blocks();
  const table::State* room = found->room && found->room->state() ? &*found->room->state() : nullptr;
  if (room == nullptr || (room->member(user) == nullptr && !table::require_no_block(*room, blocks))) {
    co_return no_rematch();
  }
  co_return snapshot_of(*found->room);
}

Task<Snapshot> Rooms::rematch(GameId id, UserId user, bool only_join) {
  const auto found = co_await locate_rematch(id, user);
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  if (only_join && !found->room) {
    co_return no_rematch();
  }
  const auto place = co_await reserve_place(user, found->id);
  if (!place) {
    co_return tl::unexpected(place.error());
  }
  if (found->previous->state()->settings.is_public) {
    co_return co_await enter_public_rematch(*found, user);
  }
  co_return co_await enter_rematch(*found, user, co_await blocks_unless_outage(user));
}

// The user is kept out of the queue meanwhile, or they could end up in two public games.
Task<Snapshot> Rooms::enter_public_rematch(const Rematch& rematch, const UserId& user) {
  const table::Blocks blocks = co_await blocks_of(user);
  // Before the reservation, which would cost them their ticket.
  if (rematch.room && rematch.room->state() && rematch.room->state()->member(user) == nullptr) {
    if (const auto allowed = table::require_no_block(*rematch.room->state(), blocks); !allowed) {
      co_return tl::unexpected(allowed.error());
    }
  }
  co_await quick_play_.leave(user);  // So that their party is told.
  const store::QueueEntry reservation{user, rematch.id, context_.now() + kReservationLife};
  if (!co_await context_.backend.queue().enter(reservation, context_.now())) {
    const std::vector<GameId> games = co_await context_.log().logs_of(user);
    co_return std::ranges::count(games, rematch.id) > 0 ? co_await find(rematch.id) : already_playing();
  }
  Snapshot entered = co_await enter_rematch(rematch, user, blocks);
  co_await despite_outage(context_.backend.queue().leave(user, reservation.id));
  co_return entered;
}

void Rooms::offer_rematch(const table::State& previous, const GameId& next, const table::Blocks& openers_blocks) {
  const boost::json::object message{{"type", "rematch"}, {"game", previous.id}, {"next", next}};
  Notice notice{.text = boost::json::serialize(message)};
  for (const table::Member& member : previous.members) {
    if (previous.is_welcome(member.user) && !openers_blocks.concern(member.user)) {
      notice.readers.push_back(member.user);
    }
  }
  context_.backend.notifications().send_notice(previous.id, encode(notice));
}

// If the blocks are not known, nobody is sent the offer.
Task<Snapshot> Rooms::enter_rematch(const Rematch& rematch, const UserId& user, std::optional<table::Blocks> blocks) {
  const table::State previous = rematch.previous->state().value();
  const bool opened = !rematch.room && co_await creator_.create(table::rematch_of(previous, rematch.id, user), {});
  if (opened && blocks) {
    offer_rematch(previous, rematch.id, *blocks);
  }
  co_return co_await commands_.execute(rematch.id,
                                       table::rejoin_after(previous, user, blocks.value_or(table::Blocks())));
}

}  // namespace serpentine::services
