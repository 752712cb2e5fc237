#include <algorithm>
#include <cstdio>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/cli/board_picture.hpp>
#include <serpentine/cli/play_interactive.hpp>
#include <serpentine/cli/words.hpp>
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
  Session(const Board& board, const RuleSet& rules, const Lineup& lineup)
      : game_(board, rules, lineup.size()), lineup_(lineup), names_(lineup.names()) {}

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
      } else if (offer_) {
        choose(words);
      } else {
        throw_dice(words);
      }
    } catch (const InvalidInput& refusal) {
      notice_ = fmt::format("Nothing moved: {}.", refusal.what());
    }
    return true;
  }

  // Takes back a throw that waits for its choice, or else the last person's turn and the bots' turns since.
  void undo() {
    if (std::exchange(offer_, std::nullopt)) {
      notice_ = "Undone: the throw.";
      return;
    }
    do {
      if (!game_.undo()) {
        throw InvalidInput("there is no turn to undo");
      }
      notice_ = "Undone: " + turn_lines_.back();
      turn_lines_.pop_back();
    } while (is_bots_turn());
    unseen_turns_ = 1;
  }

  // With no words the program throws; otherwise they are the faces of the players' own dice.
  void throw_dice(const std::vector<std::string_view>& words) {
    ScriptedDice typed(typed_faces(words));
    const Offer offer = words.empty() ? game_.throw_dice(dice_) : game_.throw_dice(typed);
    notice_.clear();
    if (offer.has_choice()) {
      offer_ = offer;
    } else {
      move_and_let_bots_play(offer, {});
    }
  }

  // With no words the throw is taken as it fell.
  void choose(const std::vector<std::string_view>& words) {
    const std::optional<int> number = words.empty() ? 0 : parse_number<int>(words.front());
    if (!number || *number < 0 || *number >= std::ssize(offer_->options) || words.size() > 1) {
      throw InvalidInput(fmt::format("choose a number from 0 to {}", offer_->options.size() - 1));
    }
    const Offer offer = *std::exchange(offer_, std::nullopt);
    notice_.clear();
    move_and_let_bots_play(offer, offer.options[*number].item);
  }

  void move_and_let_bots_play(const Offer& offer, const Choice& item) {
    unseen_turns_ = 0;
    move(offer, item);
    while (is_bots_turn()) {
      const Offer thrown = game_.throw_dice(dice_);
      move(thrown, lineup_.choose(game_.board(), game_.rules(), game_.state(), thrown, whim_seed_));
    }
  }

  void move(const Offer& offer, const Choice& item) {
    const std::vector<int> before = game_.state().positions();
    const TurnResult& turn = game_.choose(offer, item, dice_);
    turn_lines_.push_back(turn_line(game_.board(), game_.rules(), names_, before, turn));
    ++unseen_turns_;
  }

  bool is_bots_turn() const { return !game_.state().over() && lineup_.is_bot(*game_.state().next_seat()); }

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
    const int room = terminal.redraws ? kRecentTurns : unseen_turns_;
    const int recent = std::min(room, static_cast<int>(turn_lines_.size()));
    below.insert(below.end(), turn_lines_.end() - recent, turn_lines_.end());
    // Lines are kept free for turns to come, so that the board and the prompt stay in place.
    below.resize(below.size() + (terminal.redraws ? kRecentTurns - recent : 0));
    for (int number = 0; offer_ && number < std::ssize(offer_->options); ++number) {
      below.push_back(fmt::format("  {}  {}", number, option_line(offer_->options[number])));
    }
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
          fmt::format(" {} {}{}   ", names_[seat], cell == 0 ? "at start" : fmt::format("on {}", cell), hand_of(seat));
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

  std::string hand_of(int seat) const {
    const Lines items = game_.state().hand(game_.rules(), seat).names(game_.rules().items);
    return items.empty() ? "" : fmt::format(" with {}", fmt::join(items, ", "));
  }

  std::string prompt(const BoardPicture& picture) const {
    if (offer_) {
      return fmt::format("{} {} rolled {}. Type a number, or Enter for no item> ", picture.token(offer_->seat),
                         names_[offer_->seat], fmt::join(offer_->faces, "+"));
    }
    if (const std::optional<int> seat = game_.state().next_seat()) {
      return fmt::format("{} {} to throw> ", picture.token(*seat), names_[*seat]);
    }
    return fmt::format("{} wins! Enter quits, u undoes> ", names_[listed_seats().front()]);
  }

  Game game_;
  Lineup lineup_;
  Lines names_;
  SeededDice dice_{random_seed()};
  std::uint64_t whim_seed_ = random_seed();
  std::optional<Offer> offer_;  // While a person is choosing.
  Lines turn_lines_;
  int unseen_turns_ = 1;
  std::string notice_;
};

}  // namespace

void play_interactive(const Board& board, const RuleSet& rules, const Lineup& lineup) {
  Session(board, rules, lineup).run();
}

}  // namespace serpentine
