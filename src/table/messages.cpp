#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/rules/move.hpp>
#include <serpentine/table/clocks.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/messages.hpp>

namespace serpentine::table {
namespace {

namespace json = boost::json;

// An object that grows key by key is copied at nearly every one.
constexpr std::size_t kRoomForSeatKeys = 12;
constexpr std::size_t kRoomForTableKeys = 28;

json::array hand_json(const State& state, int seat) {
  const RuleSet& rules = state.settings.rules;
  return array_of((state.game ? state.game->hand(rules, seat) : starting_hand(rules)).names(rules.items));
}

std::string owner_name_of(const Seat& seat, const UserNames& names) {
  const auto named = seat.user ? names.find(*seat.user) : names.end();
  return named == names.end() ? "Player" : named->second;
}

json::object seat_json(const State& state, int index, const UserNames& names) {
  const Seat& seat = state.seats[index];
  const Member* member = seat.user ? state.member(*seat.user) : nullptr;
  const std::string owner_name = owner_name_of(seat, names);
  const bool held = member != nullptr && (state.status == Status::waiting || state.in_play(index));
  const bool ranked = state.ending && !state.ending->ranks.empty();

  json::object object(kRoomForSeatKeys);
  object["name"] = seat.label.value_or(owner_name);
  object["user"] = seat.user ? json::value{{"id", *seat.user}, {"name", owner_name}} : json::value(nullptr);
  object["bot"] = or_null(name_of(seat.bot));
  object["position"] = state.positions[index];
  object["hand"] = hand_json(state, index);
  object["control"] = name_of(seat.control());
  object["present"] = member == nullptr || member->present;
  object["misses"] = seat.misses;
  object["forfeits_at"] = time_or_null(held ? hold_deadline(state, *member) : std::nullopt);
  object["departure"] = or_null(name_of(seat.departure));
  object["rank"] = ranked ? json::value(state.ending->ranks[index]) : json::value(nullptr);
  object["client_seed"] = member != nullptr ? member->client_seed : "";
  return object;
}

json::array seats_json(const State& state, const UserNames& names) {
  json::array seats;
  seats.reserve(state.seats.size());
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    seats.push_back(seat_json(state, seat, names));
  }
  return seats;
}

json::object table_json(const State& state, const UserNames& names) {
  json::object object(kRoomForTableKeys);
  object["id"] = state.id;
  object["code"] = state.code.empty() ? json::value(nullptr) : json::value(state.code);
  object["status"] = name_of(state.status);
  object["version"] = state.version;
  object["turn"] = state.turn();
  object["next_seat"] = or_null(state.next_seat());
  object["first_seat"] = or_null(state.first_seat);
  object["thrown"] = state.thrown ? json::value(serpentine::to_json(*state.thrown)) : json::value(nullptr);
  object["deadline"] = time_or_null(turn_deadline(state));
  object["commitment"] = state.commitment;
  object["capacity"] = state.settings.capacity;
  object["turn_seconds"] = state.settings.turn_seconds;
  object["hold_seconds"] = state.settings.hold_seconds;
  object["rated"] = state.settings.rated;
  object["public"] = state.settings.is_public;
  object["matched"] = state.settings.matched;
  object["starts_at"] = time_or_null(start_deadline(state));
  const std::optional<Fixture>& fixture = state.settings.fixture;
  object["tournament"] = fixture ? json::value(fixture->tournament) : json::value(nullptr);
  object["round"] = fixture ? json::value(fixture->round) : json::value(nullptr);
  object["ends_at"] = time_or_null(limit_deadline(state));
  object["host"] = state.settings.matched ? json::value(nullptr) : json::value(state.host);
  object["locked"] = state.locked;
  object["removed"] = array_of(state.removed);
  object["paused"] = state.paused;
  object["end_reason"] = state.ending ? json::value(name_of(state.ending->reason)) : json::value(nullptr);
  object["seats"] = seats_json(state, names);
  return object;
}

void add_board_and_rules(json::object& object, const Settings& settings) {
  object["board"] = serpentine::to_json(settings.board);
  object["rules"] = serpentine::to_json(settings.rules);
}

}  // namespace

json::value time_or_null(const std::optional<Time>& time) {
  return or_null(time.transform(to_millis));
}

std::string board_and_rules_text(const Settings& settings) {
  json::object object;
  add_board_and_rules(object, settings);
  return json::serialize(object);
}

std::string snapshot(const State& state, const UserNames& names, const std::string& board_and_rules) {
  // Two objects become one: a comma takes the place of the braces between them.
  std::string text = json::serialize(table_json(state, names));
  text.back() = ',';
  return text.append(board_and_rules, 1);
}

json::object summary(const State& state, const UserNames& names) {
  json::array seats;
  for (int index = 0; index < state.seat_count(); ++index) {
    const Seat& seat = state.seats[index];
    const std::string name = seat.label.value_or(owner_name_of(seat, names));
    seats.push_back(json::object{{"name", name}, {"position", state.positions[index]}});
  }
  return {{"id", state.id},       {"rated", state.settings.rated},       {"power_ups", state.settings.rules.power_ups},
          {"turn", state.turn()}, {"size", state.settings.board.size()}, {"seats", std::move(seats)}};
}

std::string move_message(std::string_view stored, const GameId& game, Version version) {
  return fmt::format(R"({},"game":"{}","version":{}}})", stored.substr(0, stored.size() - 1), game, version);
}

std::string chances_message(const State& state, const Forecaster& forecaster) {
  return json::serialize(json::object{{"type", "chances"},
                                      {"game", state.id},
                                      {"turn", state.turn()},
                                      {"exact", forecaster.is_exact()},
                                      {"chances", array_of(forecaster.chances(*state.game))}});
}

std::string table_message(const Event& event, const State& after, const UserNames& names) {
  json::object object = to_json(event);
  object["game"] = after.id;
  object["version"] = after.version;
  object["table"] = table_json(after, names);
  if (std::holds_alternative<Seated>(event.what)) {
    object["seat"] = after.seat_count() - 1;
  } else if (std::holds_alternative<Started>(event.what)) {
    const auto seeds = after.client_seeds();
    object["seats"] = seats_json(after, names);
    object["client_seeds"] = json::array(seeds.begin(), seeds.end());
    object["commitment"] = after.commitment;
    add_board_and_rules(object, after.settings);
  }
  return json::serialize(object);
}

}  // namespace serpentine::table
