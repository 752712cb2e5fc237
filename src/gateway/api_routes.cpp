#include <numeric>

#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/json.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/gateway/api_routes.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/table/enum_names.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kGuests{"guest", "Too many new players from your network.", limits::kGuestsByAddress};
constexpr Allowance kRooms{"room", "Too many new rooms.", limits::kRoomsByAddress, limits::kRoomsByUser};
constexpr Allowance kRecords{"record", "Too many records requested.", limits::kRecordsByAddress};
constexpr Allowance kWrongCodes{"code", "Too many wrong codes.", limits::kWrongCodesByAddress,
                                limits::kWrongCodesByUser};

// A request's JSON. No body at all counts as an empty object.
class Body {
 public:
  Body(const ApiCall& call, std::initializer_list<std::string_view> keys)
      : value_(call.request.body.empty() ? json::object{} : parse_json(call.request.body)),
        reader_(value_, "the request", keys) {}

  const ObjectReader* operator->() const { return &reader_; }

  std::optional<int> number(std::string_view key, int min, int max) const {
    return reader_.integer(key, min, max).transform([](std::int64_t number) { return static_cast<int>(number); });
  }

  std::optional<int> seat() const { return number("seat", 0, table::kMaxSeats - 1); }

 private:
  json::value value_;
  ObjectReader reader_;
};

Task<Reply> execute(ApiCall& call, table::Command command) {
  co_return (co_await call.services.referee.execute(call.parameters[0], std::move(command))).transform(json_reply);
}

// For commands that take nothing from the body.
Task<Reply> execute_plain(ApiCall& call, table::Command command) {
  const Body refuses_any_key(call, {});
  return execute(call, std::move(command));
}

json::object user_json(const User& user) {
  return {{"id", user.id}, {"name", user.name}};
}

Task<Reply> add_guest(ApiCall& call) {
  const auto session = co_await call.services.sessions.add_guest(Body(call, {"name"})->required_text("name"));
  Response response = json_reply({{"user", user_json(session.user)}, {"token", session.token}});
  response.headers.emplace_back("Set-Cookie", session_cookie(session.token, call.client));
  co_return response;
}

Task<Reply> end_session(ApiCall& call) {
  co_await call.services.sessions.end(call.client.token);
  Response response = json_reply({});
  response.headers.emplace_back("Set-Cookie", session_cookie("", call.client));
  co_return response;
}

Task<Reply> me(ApiCall& call) {
  const auto games = co_await call.services.context.log().logs_of(call.user.id);
  co_return json_reply({{"user", user_json(call.user)}, {"games", json::array(games.begin(), games.end())}});
}

Task<Reply> dice_of(ApiCall& call, std::string subject) {
  const store::DiceStatistics statistics = co_await call.services.dice_auditor.statistics(std::move(subject));
  json::array dice;
  for (const FaceCounts& counts : statistics.dice) {
    const std::int64_t throws = std::reduce(counts.begin(), counts.end());
    dice.push_back({{"faces", counts.size()},
                    {"throws", throws},
                    {"counts", json::array(counts.begin(), counts.end())},
                    {"expected", static_cast<double>(throws) / static_cast<double>(counts.size())}});
  }
  const json::object audit{{"investigations", statistics.audit.investigations},
                           {"games_verified", statistics.audit.games_verified},
                           {"games_failed", statistics.audit.games_failed}};
  co_return json_reply({{"dice", std::move(dice)}, {"audit", audit}});
}

Task<Reply> list_boards(ApiCall& /*call*/) {
  json::array boards;
  for (const std::string_view name : built_in_board_names()) {
    boards.push_back({{"id", name}, {"board", to_json(built_in_board(name))}});
  }
  co_return json_reply({{"boards", std::move(boards)}});
}

services::RoomRequest read_room_request(const ApiCall& call) {
  const Body body(call, {"board", "rules", "seats", "turn_seconds"});
  const json::value* board = body->find("board");
  const json::value* rules = body->find("rules");
  services::RoomRequest room{.board = board == nullptr ? built_in_board("classic") : board_from_json(*board),
                             .rules = rules == nullptr ? RuleSet{} : rules_from_json(*rules)};
  room.seats = body.number("seats", table::kMinSeats, table::kMaxSeats).value_or(room.seats);
  room.turn_seconds = body.number("turn_seconds", 0, table::kMaxTurnSeconds).value_or(room.turn_seconds);
  return room;
}

Task<Reply> create_game(ApiCall& call) {
  std::optional<services::RoomRequest> room;
  co_await call.services.context.scheduler.compute([&] { room = read_room_request(call); });
  co_return (co_await call.services.rooms.create(call.user.id, std::move(*room))).transform(json_reply);
}

Task<Reply> find_game(ApiCall& call) {
  co_return (co_await call.services.rooms.find(call.parameters[0])).transform(json_reply);
}

// Every guess is paid for first, or the reply would still tell a guesser which codes exist. A right one is refunded.
Task<Reply> find_code(ApiCall& call) {
  const auto room = co_await call.services.rooms.find_by_code(call.parameters[0]);
  if (room) {
    call.throttle.give_back(kWrongCodes, call.spender());
  }
  co_return room.transform(json_reply);
}

Task<Reply> join(ApiCall& call) {
  const Body body(call, {"client_seed"});
  const auto seed = body->find_non_null("client_seed") == nullptr ? std::nullopt : body->text("client_seed");
  check_client_seed(seed.value_or(""));
  co_return (co_await call.services.rooms.join(call.parameters[0], {call.user.id, seed})).transform(json_reply);
}

Task<Reply> add_seat(ApiCall& call) {
  const Body body(call, {"name", "bot"});
  const auto name = body->text("name");
  const auto bot = body->text("bot");
  if (name.has_value() == bot.has_value()) {
    throw InvalidInput(R"(give either "name" or "bot")");
  }
  if (name) {
    return execute(call, table::AddSeat{call.user.id, clean_name(*name)});
  }
  const auto level = enum_named<table::BotLevel>(*bot);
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
  return execute(call, table::Resign{call.user.id, Body(call, {"seat"}).seat()});
}

Task<Reply> hand_to_bot(ApiCall& call) {
  const Body body(call, {"seat"});
  body->require("seat");
  return execute(call, table::HandToBot{call.user.id, *body.seat()});
}

Task<Reply> record(ApiCall& call) {
  co_return (co_await call.services.records.record(call.parameters[0])).transform(json_text_reply);
}

Task<Reply> rematch(ApiCall& call) {
  const Body refuses_any_key(call, {});
  co_return (co_await call.services.rooms.rematch(call.parameters[0], call.user.id)).transform(json_reply);
}

Task<Reply> find_rematch(ApiCall& call) {
  co_return (co_await call.services.rooms.find_rematch(call.parameters[0], call.user.id)).transform(json_reply);
}

constexpr Route kRoutes[] = {
    {"POST", "/guests", SignIn::ignored, add_guest, &kGuests},
    {"DELETE", "/session", SignIn::required, end_session},
    {"GET", "/me", SignIn::required, me},
    {"GET", "/me/dice", SignIn::required, [](ApiCall& call) { return dice_of(call, call.user.id); }},
    {"GET", "/dice", SignIn::ignored, [](ApiCall& call) { return dice_of(call, store::kServerSubject); }},
    {"GET", "/boards", SignIn::ignored, list_boards},
    {"GET", "/codes/{code}", SignIn::optional, find_code, &kWrongCodes},
    {"POST", "/games", SignIn::required, create_game, &kRooms},
    {"GET", "/games/{game}", SignIn::ignored, find_game},
    {"GET", "/games/{game}/record", SignIn::ignored, record, &kRecords},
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
    {"POST", "/games/{game}/rematch", SignIn::required, rematch, &kRooms},
    {"GET", "/games/{game}/rematch", SignIn::required, find_rematch},
};

}  // namespace

std::span<const Route> api_routes() {
  return kRoutes;
}

}  // namespace serpentine::gateway
