#include <algorithm>
#include <array>

#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/move.hpp>

namespace serpentine {
namespace {

using Notes = std::vector<std::string>;

template <typename Part, typename Write>
std::string join(const std::vector<Part>& parts, std::string_view separator, const Write& write) {
  std::string text;
  for (const Part& part : parts) {
    text += text.empty() ? "" : separator;
    text += write(part);
  }
  return text;
}

std::string cancelled_note(const RuleSet& rules, int back_to) {
  constexpr std::array<std::string_view, kMaxStreak> kOrdinals{"first", "second",  "third",  "fourth", "fifth",
                                                               "sixth", "seventh", "eighth", "ninth",  "tenth"};
  return std::string(kOrdinals.at(rules.max_streak - 1)) + (rules.extra_turn == ExtraTurn::six ? " six" : " double") +
         ", back to " + std::to_string(back_to);
}

int steps_of(const TurnResult& turn) {
  return turn.power_ups ? turn.power_ups->steps : throw_of(turn.faces).total;
}

Notes movement_notes(const Board& board, const RuleSet& rules, const TurnResult& turn) {
  if (turn.outcome == Outcome::cancelled) {
    return {cancelled_note(rules, turn.to)};
  }
  if (turn.outcome == Outcome::waiting) {
    return {"needs a six", "stays"};
  }
  if (turn.outcome == Outcome::overshoot) {
    return {"overshoot", "stays"};
  }
  if (steps_of(turn) == 0) {
    return {"stays"};
  }
  const bool bounced = rules.finish == Finish::bounce && turn.from + steps_of(turn) > board.size();
  return bounced ? Notes{"bounces back to " + std::to_string(turn.landed)} : Notes{};
}

void add_bumps(Notes& notes, const std::vector<std::string>& names, const std::vector<int>& positions_before,
               const TurnResult& turn) {
  for (int seat = 0; seat < std::ssize(turn.positions); ++seat) {
    if (seat != turn.seat && turn.positions[seat] != positions_before.at(seat)) {
      notes.push_back("bumps " + names.at(seat));
    }
  }
}

void add_consequences(Notes& notes, const Board& board, const RuleSet& rules, const TurnResult& turn) {
  if (turn.outcome == Outcome::cancelled) {
    return;
  }
  if (turn.outcome == Outcome::won) {
    const bool is_first = std::ranges::count(turn.positions, board.size()) == 1;
    notes.emplace_back(is_first ? "WINS" : "FINISHES");
    return;
  }
  const bool earned = earns_extra_turn(rules, throw_of(turn.faces));
  const bool landed = turn.outcome == Outcome::moved && steps_of(turn) > 0;
  const Consequences consequences =
      landed ? consequences_at(board, turn.to, earned) : Consequences{.another_turn = earned};
  if (turn.power_ups && turn.power_ups->gained) {
    notes.push_back("gains " + *turn.power_ups->gained);
  }
  if (consequences.another_turn) {
    notes.emplace_back(earned ? "extra turn" : "bonus roll");
  }
  if (consequences.rounds_to_skip == 1) {
    notes.emplace_back("skips next turn");
  } else if (consequences.rounds_to_skip > 1) {
    notes.push_back("skips next " + std::to_string(consequences.rounds_to_skip) + " turns");
  }
}

std::string jump_words(const std::vector<Jump>& via) {
  return via.empty() ? "" : " (" + join(via, ", ", [](const Jump& jump) { return to_string(jump); }) + ")";
}

std::string choice_words(const Choice& item) {
  std::string words = item.value_or("no item");
  std::ranges::replace(words, '_', ' ');
  return words;
}

}  // namespace

std::string option_line(const Option& option) {
  const std::string place = option.outcome == Outcome::overshoot || option.steps == 0 ? ": stay on " : ": to ";
  return choice_words(option.item) + place + std::to_string(option.to) + jump_words(option.via) +
         (option.outcome == Outcome::won ? " [finish]" : "");
}

std::string turn_line(const Board& board, const RuleSet& rules, const std::vector<std::string>& names,
                      const std::vector<int>& positions_before, const TurnResult& turn) {
  std::string line = names.at(turn.seat) + " rolled ";
  line += join(turn.faces, "+", [](int face) { return std::to_string(face); });
  if (turn.item) {
    line += ", " + choice_words(turn.item) + " makes " + std::to_string(steps_of(turn));
  }
  line += ": " + std::to_string(turn.from) + " -> " + std::to_string(turn.to);
  line += jump_words(turn.via);
  Notes notes = movement_notes(board, rules, turn);
  add_bumps(notes, names, positions_before, turn);
  add_consequences(notes, board, rules, turn);
  if (!notes.empty()) {
    line += " [" + join(notes, ", ", [](const std::string& note) { return note; }) + "]";
  }
  return line;
}

}  // namespace serpentine
