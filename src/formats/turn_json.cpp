#include <array>
#include <utility>

#include <serpentine/formats/json_values.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/formats/turn_json.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

constexpr std::array<std::string_view, 5> kOutcomeNames{"moved", "won", "waiting", "overshoot", "cancelled"};

std::vector<Jump> via_from_json(const json::array& list) {
  std::vector<Jump> via;
  for (const json::value& element : list) {
    const ObjectReader reader(element, "a jump");
    via.push_back({reader.required_text("kind"), reader.required_int("from"), reader.required_int("to")});
  }
  return via;
}

json::array via_to_json(const std::vector<Jump>& via) {
  return array_of(
      via, [](const Jump& jump) { return json::object{{"kind", jump.kind}, {"from", jump.from}, {"to", jump.to}}; });
}

std::optional<std::string> nullable_text(const ObjectReader& reader, std::string_view key) {
  return reader.find_non_null(key) == nullptr ? std::nullopt : reader.text(key);
}

Outcome outcome_in(const ObjectReader& reader) {
  reader.require("outcome");
  return *reader.choice<Outcome>("outcome", kOutcomeNames);
}

std::optional<PowerUpResult> power_ups_in(const ObjectReader& reader) {
  if (reader.find("steps") == nullptr && reader.find("gained") == nullptr && reader.find("hand") == nullptr) {
    return std::nullopt;
  }
  PowerUpResult result{.steps = reader.required_int("steps"), .gained = nullable_text(reader, "gained")};
  for (const json::value& item : reader.required_list("hand")) {
    result.hand.push_back(read_text(item, "each item in a hand"));
  }
  return result;
}

}  // namespace

TurnResult turn_from_json(const json::value& value) {
  const ObjectReader reader(value, "a turn");
  TurnResult turn{
      .turn = reader.required_int("turn"),
      .seat = reader.required_int("seat"),
      .faces = reader.required_ints("faces"),
      .from = reader.required_int("from"),
      .landed = reader.required_int("landed"),
      .via = via_from_json(reader.required_list("via")),
      .to = reader.required_int("to"),
      .outcome = outcome_in(reader),
      .positions = reader.required_ints("positions"),
      .item = nullable_text(reader, "item"),
      .power_ups = power_ups_in(reader),
  };
  if (!reader.require("next_seat").is_null()) {
    turn.next_seat = reader.required_int("next_seat");
  }
  return turn;
}

json::object to_json(const TurnResult& turn) {
  // Key by key, which is quicker than a list of pairs, and with room for what an event adds.
  constexpr std::size_t kRoomForKeys = 16;
  json::object object(kRoomForKeys);
  object.emplace("turn", turn.turn);
  object.emplace("seat", turn.seat);
  object.emplace("faces", array_of(turn.faces));
  object.emplace("from", turn.from);
  object.emplace("landed", turn.landed);
  object.emplace("via", via_to_json(turn.via));
  object.emplace("to", turn.to);
  object.emplace("outcome", kOutcomeNames[std::to_underlying(turn.outcome)]);
  object.emplace("positions", array_of(turn.positions));
  object.emplace("next_seat", or_null(turn.next_seat));
  if (turn.item || turn.power_ups) {
    object["item"] = or_null(turn.item);
  }
  if (const auto& power_ups = turn.power_ups) {
    object["steps"] = power_ups->steps;
    object["gained"] = or_null(power_ups->gained);
    object["hand"] = array_of(power_ups->hand);
  }
  return object;
}

Offer offer_from_json(const json::value& value) {
  const ObjectReader reader(value, "a throw");
  Offer offer{
      .turn = reader.required_int("turn"), .seat = reader.required_int("seat"), .faces = reader.required_ints("faces")};
  for (const json::value& element : reader.required_list("options")) {
    const ObjectReader option(element, "an option");
    offer.options.push_back({.item = nullable_text(option, "item"),
                             .steps = option.required_int("steps"),
                             .landed = option.required_int("landed"),
                             .via = via_from_json(option.required_list("via")),
                             .to = option.required_int("to"),
                             .outcome = outcome_in(option)});
  }
  return offer;
}

json::object to_json(const Offer& offer) {
  json::array options;
  for (const Option& option : offer.options) {
    options.push_back(json::object{
        {"item", or_null(option.item)},
        {"steps", option.steps},
        {"landed", option.landed},
        {"via", via_to_json(option.via)},
        {"to", option.to},
        {"outcome", kOutcomeNames[std::to_underlying(option.outcome)]},
    });
  }
  return {
      {"turn", offer.turn},
      {"seat", offer.seat},
      {"faces", array_of(offer.faces)},
      {"options", std::move(options)},
  };
}

}  // namespace serpentine
