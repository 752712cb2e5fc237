#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <serpentine/cli/terminal.hpp>
#include <serpentine/rules/board.hpp>

namespace serpentine {

// One for each letter.
constexpr std::size_t kMaxDrawnTokens = 26;

// Draws a board and its tokens as lines of text.
class BoardPicture {
 public:
  BoardPicture(const Board& board, const std::vector<std::string>& names, const Terminal& terminal);

  // At most `max_rows` rows of the board, those around `focus_cell`. A board too wide for the terminal is re-wrapped.
  std::vector<std::string> rows(const std::vector<int>& positions, int focus_cell, int max_rows) const;

  // What the marks on this board mean.
  std::string legend() const;

  // The player's initial or, unless those are all distinct and one column wide, A, B, C by seat.
  std::string token(int seat) const;

 private:
  std::string row(int index, const std::vector<int>& positions) const;
  std::string cell(int number, const std::vector<int>& positions, bool shaded) const;
  std::string paint(const std::string& text, std::string_view style) const;
  int mark_width() const { return digits_ + 1; }
  int cell_width() const { return digits_ + mark_width(); }

  Board board_;
  std::vector<std::string> letters_;
  bool colours_;
  int digits_;
  int columns_;
};

}  // namespace serpentine
