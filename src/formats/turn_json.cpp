#include <array>
#include <utility>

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
  json::array list;
  for (const Jump& jump : via) {
    list.push_back(json::object{{"kind", jump.kind}, {"from", jump.from}, {"to", jump.to}});
  }
  return list;
}

}  // namespace

TurnResult turn_from_json(const json::value& value) {
  const ObjectReader reader(value, "a turn");
  reader.require("outcome");
  TurnResult turn{
      .turn = reader.required_int("turn"),
      .seat = reader.required_int("seat"),
      .faces = read_ints(reader.require("faces"), reader.describe("faces")),
      .from = reader.required_int("from"),
      .landed = reader.required_int("landed"),
      .via = via_from_json(reader.required_list("via")),
      .to = reader.required_int("to"),
      .outcome = *reader.choice<Outcome>("outcome", kOutcomeNames),
      .positions = read_ints(reader.require("positions"), reader.describe("positions")),
  };
  if (!reader.require("next_seat").is_null()) {
    turn.next_seat = reader.required_int("next_seat");
  }
  return turn;
}

json::object to_json(const TurnResult& turn) {
  return {
      {"turn", turn.turn},
      {"seat", turn.seat},
      {"faces", json::array(turn.faces.begin(), turn.faces.end())},
      {"from", turn.from},
      {"landed", turn.landed},
      {"via", via_to_json(turn.via)},
      {"to", turn.to},
      {"outcome", kOutcomeNames[std::to_underlying(turn.outcome)]},
      {"positions", json::array(turn.positions.begin(), turn.positions.end())},
      {"next_seat", turn.next_seat ? json::value(*turn.next_seat) : json::value(nullptr)},
  };
}

}  // namespace serpentine
