#pragma once

#include <optional>
#include <string>

#include <serpentine/fairness/record.hpp>

namespace serpentine {

// What a player saved before the game. Without it, a record can only be shown to agree with itself.
struct Expectations {
  std::optional<std::string> commitment;
  std::optional<std::string> client_seed;
};

// Throws every die and makes every move again. Gives the first thing that is wrong, in words, or nothing.
std::optional<std::string> find_problem(const Record& record, const Expectations& expectations = {});

// Whether the record says that the server closed the game before the rules or the turn limit ended it.
bool ended_early(const Record& record);

}  // namespace serpentine
