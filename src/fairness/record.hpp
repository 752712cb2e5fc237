#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/json/value.hpp>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>
#include <serpentine/rules/turn_result.hpp>

namespace serpentine {

// An online game that reaches this many turns ends, and ranks by position.
constexpr int kTurnLimit = 5000;

struct Departure {
  int seat = 0;
  int before_turn = 0;
  std::string reason;

  bool operator==(const Departure&) const = default;
};

// An online game so far. Once it has ended, this is all that is needed to check it.
struct Record {
  std::string id;
  Board board;
  RuleSet rules;
  std::string commitment;
  std::optional<std::string> server_seed;  // Empty until the end.
  std::vector<std::string> client_seeds;   // By seat.
  std::optional<int> first_seat;           // Empty until the start.
  std::vector<TurnResult> turns;
  std::vector<Departure> departures;      // In the order in which they happened.
  std::optional<std::vector<int>> ranks;  // By seat; empty until the end.
  std::optional<std::string> end_reason;  // As in a snapshot.

  bool operator==(const Record&) const = default;
};

boost::json::object to_json(const Record& record);

// Checks only the shape, and ignores unknown keys outside the board and the rules. Throws InvalidInput.
Record record_from_json(const boost::json::value& value);

}  // namespace serpentine
