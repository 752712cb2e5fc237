#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include <serpentine/cli/board_picture.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

constexpr int kMinDigits = 3;
constexpr int kMarginColumns = 3;

// Select Graphic Rendition codes. The board sets both its colours, so that it reads on dark and light terminals alike.
constexpr std::string_view kLightCell = "38;5;240;48;5;230";
constexpr std::string_view kShadedCell = "38;5;240;48;5;223";
constexpr std::array<std::string_view, 8> kTokenColours{"26", "161", "29", "92", "166", "30", "94", "236"};

struct Mark {
  std::string_view kind;
  std::string_view sign;
  std::string_view meaning;
  std::string_view colour;
};

constexpr std::array<Mark, 6> kMarks{{
    {kLadder, "↑", "ladder", "28"},
    {kSnake, "↓", "snake", "160"},
    {kPortal, "↔", "portal", "91"},
    {"bonus_roll", "+1", "bonus roll", "25"},
    {"skip_turn", "zz", "skip a turn", "130"},
    {"power_up", "?", "item", "56"},
}};

const Mark* mark_at(const Board& board, int cell) {
  const Jump* jump = board.jump_from(cell);
  const CellEffect* effect = board.effect_at(cell);
  if (jump == nullptr && effect == nullptr) {
    return nullptr;
  }
  const auto mark = std::ranges::find(kMarks, jump != nullptr ? jump->kind : effect->name(), &Mark::kind);
  return mark == kMarks.end() ? nullptr : &*mark;
}

std::vector<std::string> letters_for(const std::vector<std::string>& names) {
  std::vector<std::string> letters;
  letters.reserve(names.size());
  for (const std::string& name : names) {
    letters.push_back(graphemes(name).front());
  }
  // A digit would read as part of the cell's number.
  const auto fits = [](const std::string& letter) {
    const bool is_digit = letter[0] >= '0' && letter[0] <= '9';
    return display_width(letter) == 1 && !is_digit;
  };
  if (std::ranges::all_of(letters, fits) && std::set(letters.begin(), letters.end()).size() == letters.size()) {
    return letters;
  }
  for (std::size_t seat = 0; seat < letters.size(); ++seat) {
    letters[seat] = static_cast<char>('A' + seat);
  }
  return letters;
}

}  // namespace

BoardPicture::BoardPicture(const Board& board, const std::vector<std::string>& names, const Terminal& terminal)
    : board_(board),
      letters_(letters_for(names)),
      colours_(terminal.colours),
      digits_(std::max(kMinDigits, static_cast<int>(std::to_string(board.size()).size()))),
      columns_(std::clamp((terminal.columns - kMarginColumns) / cell_width(), 1, board.columns())) {}

std::vector<std::string> BoardPicture::rows(const std::vector<int>& positions, int focus_cell, int max_rows) const {
  const int all_rows = (board_.size() + columns_ - 1) / columns_;
  const int shown = std::min(all_rows, max_rows);
  const int lowest = std::clamp((focus_cell - 1) / columns_ - shown / 2, 0, all_rows - shown);
  std::vector<std::string> lines;
  for (int index = lowest + shown - 1; index >= lowest; --index) {
    lines.push_back(row(index, positions));
  }
  return lines;
}

std::string BoardPicture::legend() const {
  std::set<const Mark*> used;
  for (int number = 1; number < board_.size(); ++number) {
    used.insert(mark_at(board_, number));
  }
  std::string text;
  for (const Mark& mark : kMarks) {
    if (used.contains(&mark)) {
      text += fmt::format("  {} {}", mark.sign, mark.meaning);
    }
  }
  return text;
}

std::string BoardPicture::token(int seat) const {
  return paint(letters_[seat], fmt::format("1;38;5;231;48;5;{}", kTokenColours[seat % kTokenColours.size()]));
}

std::string BoardPicture::row(int index, const std::vector<int>& positions) const {
  const bool runs_left = board_.numbering() == Numbering::zigzag && index % 2 == 1;
  std::string line = runs_left ? "  " : "» ";
  for (int column = 0; column < columns_; ++column) {
    const int number = index * columns_ + 1 + (runs_left ? columns_ - 1 - column : column);
    line +=
        number > board_.size() ? std::string(cell_width(), ' ') : cell(number, positions, (index + column) % 2 == 1);
  }
  return runs_left ? line + "«" : line;
}

std::string BoardPicture::cell(int number, const std::vector<int>& positions, bool shaded) const {
  const std::string_view ground = shaded ? kShadedCell : kLightCell;
  std::string text = paint(fmt::format("{:>{}}", number, digits_), ground);
  const auto tokens = static_cast<int>(std::ranges::count(positions, number));
  const int drawn = tokens > mark_width() ? mark_width() - 1 : tokens;
  auto position = positions.begin();
  for (int count = 0; count < drawn; ++count, ++position) {
    position = std::find(position, positions.end(), number);
    text += token(static_cast<int>(position - positions.begin()));
  }

  std::string sign = tokens > drawn ? "…" : "";
  std::string style(ground);
  if (const Mark* mark = mark_at(board_, number); mark != nullptr && tokens == 0) {
    const Jump* jump = board_.jump_from(number);
    sign = std::string(mark->sign) + (jump == nullptr ? "" : std::to_string(jump->to));
    style += fmt::format(";1;38;5;{}", mark->colour);
  } else if (number == board_.size() && tokens == 0) {
    sign = "★";
  }
  return text + paint(sign + std::string(mark_width() - drawn - display_width(sign), ' '), style);
}

std::string BoardPicture::paint(const std::string& text, std::string_view style) const {
  return colours_ ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
}

}  // namespace serpentine
