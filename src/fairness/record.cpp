#include <serpentine/fairness/record.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

json::array departures_to_json(const std::vector<Departure>& departures) {
  json::array list;
  for (const auto& [seat, before_turn, reason] : departures) {
    list.push_back(json::object{{"seat", seat}, {"before_turn", before_turn}, {"reason", reason}});
  }
  return list;
}

std::vector<std::string> seeds_from_json(const json::array& list) {
  std::vector<std::string> seeds;
  for (const json::value& seed : list) {
    seeds.push_back(read_text(seed, "each client seed"));
  }
  return seeds;
}

std::vector<TurnResult> turns_from_json(const json::array& list) {
  std::vector<TurnResult> turns;
  try {
    for (const json::value& turn : list) {
      turns.push_back(turn_from_json(turn));
    }
  } catch (const InvalidInput& refusal) {
    throw InvalidInput("turn " + std::to_string(turns.size()) + ": " + refusal.what());
  }
  return turns;
}

std::vector<Departure> departures_from_json(const json::array& list) {
  std::vector<Departure> departures;
  for (const json::value& departure : list) {
    const ObjectReader reader(departure, "a departure");
    departures.push_back(
        {reader.required_int("seat"), reader.required_int("before_turn"), reader.required_text("reason")});
  }
  return departures;
}

}  // namespace

json::object to_json(const Record& record) {
  json::object object{
      {"format", kFormatVersion},
      {"id", record.id},
      {"board", to_json(record.board)},
      {"rules", to_json(record.rules)},
      {"commitment", record.commitment},
      {"server_seed", or_null(record.server_seed)},
      {"client_seeds", json::array(record.client_seeds.begin(), record.client_seeds.end())},
      {"first_seat", or_null(record.first_seat)},
      {"turns", array_of(record.turns, [](const TurnResult& turn) { return to_json(turn); })},
      {"departures", departures_to_json(record.departures)},
      {"ranks", nullptr},
      {"end_reason", or_null(record.end_reason)},
  };
  if (record.ranks) {
    object["ranks"] = json::array(record.ranks->begin(), record.ranks->end());
  }
  return object;
}

Record record_from_json(const json::value& value) {
  const ObjectReader reader(value, "the record");
  reader.require("format");
  reader.check_format();
  Record record{
      .id = reader.required_text("id"),
      .board = board_from_json(reader.require("board")),
      .rules = rules_from_json(reader.require("rules")),
      .commitment = reader.required_text("commitment"),
      .client_seeds = seeds_from_json(reader.required_list("client_seeds")),
      .turns = turns_from_json(reader.required_list("turns")),
      .departures = departures_from_json(reader.required_list("departures")),
  };
  if (reader.find_non_null("server_seed") != nullptr) {
    record.server_seed = reader.text("server_seed");
  }
  if (reader.find_non_null("first_seat") != nullptr) {
    record.first_seat = reader.required_int("first_seat");
  }
  if (const json::value* ranks = reader.find_non_null("ranks")) {
    record.ranks = read_ints(*ranks, reader.describe("ranks"));
  }
  if (reader.find_non_null("end_reason") != nullptr) {
    record.end_reason = reader.text("end_reason");
  }
  return record;
}

}  // namespace serpentine
