#include <serpentine/base/enum_names.hpp>
#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::gateway {
namespace {

std::optional<int> seat_in(const Body& body) {
  return body.number("seat", 0, table::kMaxSeats - 1);
}

Task<Reply> execute(ApiCall& call, table::Command command) {
  co_return (co_await call.services.game_commands.execute(call.parameters[0], std::move(command)))
      .transform(json_text_reply);
}

// For commands that take nothing from the body.
Task<Reply> execute_plain(ApiCall& call, table::Command command) {
  const Body refuses_any_key(call, {});
  return execute(call, std::move(command));
}

services::RoomRequest read_room_request(const ApiCall& call, std::optional<std::string>& saved_board) {
  const Body body(call, {"board", "saved_board", "rules", "seats", "turn_seconds"});
  saved_board = body->text("saved_board");
  services::RoomRequest room{.board = body.board(), .rules = body.rules()};
  room.seats = body.number("seats", table::kMinSeats, table::kMaxSeats).value_or(room.seats);
  room.turn_seconds = body.number("turn_seconds", 0, table::kMaxTurnSeconds).value_or(room.turn_seconds);
  return room;
}

Task<Reply> create_game(ApiCall& call) {
  std::optional<services::RoomRequest> room;
  std::optional<std::string> saved_board;
  co_await call.services.context.scheduler.compute([&] { room = read_room_request(call, saved_board); });
  if (saved_board) {
    if (const auto saved = co_await call.services.saved_boards.find(*saved_board)) {
      room->board_author = saved->owner.id;
    }
  }
  co_return (co_await call.services.rooms.create(call.user.id, std::move(*room))).transform(json_text_reply);
}

Task<Reply> find_game(ApiCall& call) {
  co_return (co_await call.services.rooms.find(call.parameters[0])).transform(json_text_reply);
}

// Every guess is paid for first, or the reply would still tell a guesser which codes exist. A right one is refunded.
Task<Reply> find_code(ApiCall& call) {
  const auto room = co_await call.services.rooms.find_by_code(call.parameters[0]);
  if (room) {
    call.throttle.give_back(kWrongCodes, call.spender());
  }
  co_return room.transform(json_text_reply);
}

Task<Reply> join(ApiCall& call) {
  const Body body(call, {"client_seed"});
  const auto seed = body->find_non_null("client_seed") == nullptr ? std::nullopt : body->text("client_seed");
  check_client_seed(seed.value_or(""));
  co_return (co_await call.services.rooms.join(call.parameters[0], {call.user.id, seed})).transform(json_text_reply);
}

Task<Reply> add_person(ApiCall& call, std::string name) {
  co_return (co_await call.services.rooms.add_seat(call.parameters[0], {call.user.id, std::move(name)}))
      .transform(json_text_reply);
}

Task<Reply> add_seat(ApiCall& call) {
  const Body body(call, {"name", "bot"});
  const auto name = body->text("name");
  const auto bot = body->text("bot");
  if (name.has_value() == bot.has_value()) {
    throw InvalidInput(R"(give either "name" or "bot")");
  }
  if (name) {
    return add_person(call, clean_name(*name));
  }
  const auto level = enum_named<BotLevel>(*bot);
  if (!level) {
    throw InvalidInput(R"("bot" must be easy, medium or hard)");
  }
  return execute(call, table::AddBot{call.user.id, *level});
}

Task<Reply> free_seat(ApiCall& call) {
  const std::string& seat = call.parameters[1];
  if (seat.size() != 1 || seat[0] < '0' || seat[0] >= '0' + table::kMaxSeats) {
    throw InvalidInput("the seat must be a number from 0 to 7");
  }
  return execute_plain(call, table::FreeSeats{call.user.id, seat[0] - '0'});
}

Task<Reply> resign(ApiCall& call) {
  return execute(call, table::Resign{call.user.id, seat_in(Body(call, {"seat"}))});
}

Task<Reply> hand_to_bot(ApiCall& call) {
  const Body body(call, {"seat"});
  body->require("seat");
  return execute(call, table::HandToBot{call.user.id, *seat_in(body)});
}

Task<Reply> remove_player(ApiCall& call) {
  return execute(call, table::Remove{call.user.id, Body(call, {"user"}).user()});
}

Task<Reply> record(ApiCall& call) {
  co_return (co_await call.services.records.record(call.parameters[0])).transform(json_text_reply);
}

Task<Reply> review(ApiCall& call) {
  co_return (co_await call.services.reviews.review(call.parameters[0], call.asker())).transform(json_text_reply);
}

Task<Reply> rematch(ApiCall& call) {
  const bool only_join = Body(call, {"only_join"})->boolean("only_join").value_or(false);
  co_return (co_await call.services.rooms.rematch(call.parameters[0], call.user.id, only_join))
      .transform(json_text_reply);
}

Task<Reply> find_rematch(ApiCall& call) {
  co_return (co_await call.services.rooms.find_rematch(call.parameters[0], call.user.id)).transform(json_text_reply);
}

constexpr Route kGameRoutes[] = {
    {"GET", "/codes/{code}", SignIn::optional, find_code, &kWrongCodes},
    {"POST", "/games", SignIn::required, create_game, &kRooms, WhenBusy::ration},
    {"GET", "/games/{game}", SignIn::ignored, find_game},
    {"GET", "/games/{game}/record", SignIn::ignored, record, &kRecords},
    {"GET", "/games/{game}/review", SignIn::ignored, review, &kRecords},
    {"POST", "/games/{game}/join", SignIn::required, join},
    {"POST", "/games/{game}/seats", SignIn::required, add_seat},
    {"DELETE", "/games/{game}/seats/{seat}", SignIn::required, free_seat},
    {"POST", "/games/{game}/leave", SignIn::required,
     [](ApiCall& call) { return execute_plain(call, table::FreeSeats{call.user.id}); }},
    {"POST", "/games/{game}/start", SignIn::required,
     [](ApiCall& call) { return execute_plain(call, table::Start{call.user.id}); }},
    {"POST", "/games/{game}/pause", SignIn::required,
     [](ApiCall& call) { return execute_plain(call, table::SetPaused{call.user.id, true}); }},
    {"POST", "/games/{game}/resume", SignIn::required,
     [](ApiCall& call) { return execute_plain(call, table::SetPaused{call.user.id, false}); }},
    {"POST", "/games/{game}/resign", SignIn::required, resign},
    {"POST", "/games/{game}/stand-in", SignIn::required, hand_to_bot},
    {"POST", "/games/{game}/remove", SignIn::required, remove_player},
    {"POST", "/games/{game}/lock", SignIn::required,
     [](ApiCall& call) { return execute_plain(call, table::SetLocked{call.user.id, true}); }},
    {"POST", "/games/{game}/unlock", SignIn::required,
     [](ApiCall& call) { return execute_plain(call, table::SetLocked{call.user.id, false}); }},
    {"POST", "/games/{game}/rematch", SignIn::required, rematch, &kRooms, WhenBusy::ration},
    {"GET", "/games/{game}/rematch", SignIn::required, find_rematch},
};

}  // namespace

std::span<const Route> game_routes() {
  return kGameRoutes;
}

}  // namespace serpentine::gateway
