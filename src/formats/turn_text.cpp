#include <algorithm>
#include <array>

#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/move.hpp>

namespace serpentine {
namespace {

using Notes = std::vector<std::string>;

template <typename Item, typename Write>
std::string join(const std::vector<Item>& items, std::string_view separator, const Write& write) {
  std::string text;
  for (const Item& item : items) {
    text += text.empty() ? "" : separator;
    text += write(item);
  }
  return text;
}

std::string cancelled_note(const RuleSet& rules, int back_to) {
  constexpr std::array<std::string_view, kMaxStreak> kOrdinals{"first", "second",  "third",  "fourth", "fifth",
                                                               "sixth", "seventh", "eighth", "ninth",  "tenth"};
  return std::string(kOrdinals.at(rules.max_streak - 1)) + (rules.extra_turn == ExtraTurn::six ? " six" : " double") +
         ", back to " + std::to_string(back_to);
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
  const bool bounced = rules.finish == Finish::bounce && turn.from + throw_of(turn.faces).total > board.size();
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
  const Consequences consequences =
      turn.outcome == Outcome::moved ? consequences_at(board, turn.to, earned) : Consequences{.another_turn = earned};
  if (consequences.another_turn) {
    notes.emplace_back(earned ? "extra turn" : "bonus roll");
  }
  if (consequences.rounds_to_skip == 1) {
    notes.emplace_back("skips next turn");
  } else if (consequences.rounds_to_skip > 1) {
    notes.push_back("skips next " + std::to_string(consequences.rounds_to_skip) + " turns");
  }
}

}  // namespace

std::string turn_line(const Board& board, const RuleSet& rules, const std::vector<std::string>& names,
                      const std::vector<int>& positions_before, const TurnResult& turn) {
  std::string line = names.at(turn.seat) + " rolled ";
  line += join(turn.faces, "+", [](int face) { return std::to_string(face); });
  line += ": " + std::to_string(turn.from) + " -> " + std::to_string(turn.to);
  if (!turn.via.empty()) {
    line += " (" + join(turn.via, ", ", [](const Jump& jump) { return to_string(jump); }) + ")";
  }
  Notes notes = movement_notes(board, rules, turn);
  add_bumps(notes, names, positions_before, turn);
  add_consequences(notes, board, rules, turn);
  if (!notes.empty()) {
    line += " [" + join(notes, ", ", [](const std::string& note) { return note; }) + "]";
  }
  return line;
}

}  // namespace serpentine
