#pragma once

#include <vector>

#include <serpentine/rules/turn_result.hpp>

namespace serpentine {

// One way to move with a throw. The fields are those of the turn that it would make.
struct Option {
  Choice item{};
  int steps = 0;
  int landed = 0;
  std::vector<Jump> via{};
  int to = 0;
  Outcome outcome = Outcome::moved;

  bool operator==(const Option&) const = default;
};

// A throw that is yet to be moved.
struct Offer {
  int turn = 0;
  int seat = 0;
  std::vector<int> faces{};
  std::vector<Option> options{};  // The throw as it fell, and then each way to spend an item on it.

  bool has_choice() const { return options.size() > 1; }

  bool operator==(const Offer&) const = default;
};

}  // namespace serpentine
