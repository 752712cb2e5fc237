#include <algorithm>
#include <cstdio>
#include <numeric>

#include <fmt/format.h>

#include <serpentine/cli/board_picture.hpp>
#include <serpentine/cli/play_interactive.hpp>
#include <serpentine/cli/words.hpp>
#include <serpentine/fairness/crypto.hpp>
#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/game.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

using Lines = std::vector<std::string>;

constexpr int kRecentTurns = 4;
constexpr int kMinBoardRows = 3;
constexpr std::string_view kClearScreen = "\x1b[H\x1b[J";

std::uint64_t random_seed() {
  return std::stoull(random_hex(sizeof(std::uint64_t)), nullptr, 16);
}

class Session {
 public:
  Session(const Board& board, const RuleSet& rules, const Lines& names)
      : game_(board, rules, static_cast<int>(names.size())), names_(names) {}

  void run() {
    do {
      show();
    } while (obey(read_line()));
  }

 private:
  // False once the players are done.
  bool obey(const std::optional<std::string>& line) {
    if (!line) {
      fmt::print("\n");
      return false;
    }
    std::vector<std::string_view> words = split(*line, " ,+");
    std::erase(words, "");
    const std::string_view command = words.empty() ? "" : words.front();
    if (command == "q" || command == "quit" || (command.empty() && game_.state().over())) {
      return false;
    }
    try {
      if (command == "u" || command == "undo") {
        undo();
      } else {
        take_turn(words);
      }
    } catch (const InvalidInput& refusal) {
      notice_ = fmt::format("Nothing moved: {}.", refusal.what());
    }
    return true;
  }

  void undo() {
    if (!game_.undo()) {
      throw InvalidInput("there is no turn to undo");
    }
    notice_ = "Undone: " + turn_lines_.back();
    turn_lines_.pop_back();
  }

  // With no words the program throws; otherwise they are the faces of the players' own dice.
  void take_turn(const std::vector<std::string_view>& words) {
    const std::vector<int> before = game_.state().positions();
    ScriptedDice typed(typed_faces(words));
    const TurnResult& turn = words.empty() ? game_.play(dice_) : game_.play(typed);
    turn_lines_.push_back(turn_line(game_.board(), game_.rules(), names_, before, turn));
    notice_.clear();
  }

  std::vector<int> typed_faces(const std::vector<std::string_view>& words) const {
    std::vector<int> faces;
    for (const std::string_view word : words) {
      const std::optional<int> face = parse_number<int>(word);
      if (!face) {
        throw InvalidInput(quote(word) + " is neither a command nor a face");
      }
      faces.push_back(*face);
    }
    const int needed = game_.state().dice_count(game_.board(), game_.rules());
    if (!faces.empty() && std::ssize(faces) != needed) {
      throw InvalidInput("this throw takes " + count_of(needed, "face"));
    }
    return faces;
  }

  void show() const {
    const Terminal terminal = current_terminal();
    const BoardPicture picture(game_.board(), names_, terminal);
    Lines below = standings(picture, terminal.columns);
    below.emplace_back();
    const int recent = std::min(terminal.redraws ? kRecentTurns : 1, static_cast<int>(turn_lines_.size()));
    below.insert(below.end(), turn_lines_.end() - recent, turn_lines_.end());
    // Lines are kept free for turns to come, so that the board and the prompt stay in place.
    below.resize(below.size() + (terminal.redraws ? kRecentTurns - recent : 0));
    below.push_back(notice_);
    below.push_back(prompt(picture));

    constexpr int kOtherLines = 4;  // The title, the help, a gap, and the line that Enter opens.
    const int max_rows = std::max(kMinBoardRows, terminal.rows - static_cast<int>(below.size()) - kOtherLines);
    const std::string title = game_.board().name().empty() ? "Snakes & Ladders" : game_.board().name();
    fmt::print("{}{} {}\n{}\n{}\n\n{}", terminal.redraws ? kClearScreen : "\n", title, picture.legend(),
               "Enter throws. Or type your own dice's faces, u to undo, q to quit.",
               fmt::join(picture.rows(game_.state().positions(), focus_cell(), max_rows), "\n"),
               fmt::join(below, "\n"));
    std::fflush(stdout);
  }

  int focus_cell() const {
    const GameState& state = game_.state();
    return state.over() ? game_.board().size() : state.positions()[*state.next_seat()];
  }

  // In seat order during play, and in order of rank after it.
  std::vector<int> listed_seats() const {
    std::vector<int> seats(names_.size());
    std::iota(seats.begin(), seats.end(), 0);
    if (game_.state().over()) {
      const std::vector<int> ranks = game_.state().ranks();
      std::ranges::sort(seats, {}, [&](int seat) { return std::pair(ranks[seat], seat); });
    }
    return seats;
  }

  Lines standings(const BoardPicture& picture, int columns) const {
    const GameState& state = game_.state();
    Lines lines;
    int used = columns;
    for (const int seat : listed_seats()) {
      const int cell = state.positions()[seat];
      const std::string rank = state.over() ? fmt::format("{}. ", state.ranks()[seat]) : "";
      const std::string label =
          fmt::format(" {} {}   ", names_[seat], cell == 0 ? "at start" : fmt::format("on {}", cell));
      const int width = display_width(rank + label) + 1;
      if (used + width > columns) {
        lines.emplace_back();
        used = 0;
      }
      lines.back() += fmt::format("{}{}{}", rank, picture.token(seat), label);
      used += width;
    }
    return lines;
  }

  std::string prompt(const BoardPicture& picture) const {
    if (const std::optional<int> seat = game_.state().next_seat()) {
      return fmt::format("{} {} to throw> ", picture.token(*seat), names_[*seat]);
    }
    return fmt::format("{} wins! Enter quits, u undoes> ", names_[listed_seats().front()]);
  }

  Game game_;
  Lines names_;
  SeededDice dice_{random_seed()};
  Lines turn_lines_;
  std::string notice_;
};

}  // namespace

void play_interactive(const Board& board, const RuleSet& rules, const std::vector<std::string>& names) {
  Session(board, rules, names).run();
}

}  // namespace serpentine
