#pragma once

#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <serpentine/formats/import/notes.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::importing {

// With an empty `kind` it is a ladder or a snake, by its direction. Throws BoardError if the two disagree.
Jump jump_between(std::string_view kind, int from, int to);

// The smallest board that can hold the jump.
int cells_needed(const Jump& jump);

// The size of a board whose file gives none, with a note that says so.
int assume_size(int cells_needed, Notes& notes);

// Runs `read`, and puts the line in front of any refusal.
template <typename Read>
void on_line(int line, const Read& read) {
  try {
    read();
  } catch (const BoardError& refusal) {
    throw BoardError(name_lines({line}) + ": " + refusal.what(), refusal.cells());
  } catch (const InvalidInput& refusal) {
    refuse_line(line, refusal.what());
  }
}

// The parts of a board with the lines that they came from, so that a refusal can name those.
class Draft {
 public:
  explicit Draft(Notes& notes) : notes_(notes) {}

  Notes& notes() { return notes_; }

  void add_jump(int line, const Jump& jump);
  void add_special_cell(int line, int cell, std::string_view effect);
  void add_label(int line, int cell, const std::string& text);

  // Each throws InvalidInput for a bad value, or a second one.
  void set_name(const std::string& name);
  void set_size(int cells);
  void set_columns(int columns);
  void set_numbering(std::string_view name);

  Board build();

 private:
  struct Source {
    int line;
    int from;
    int to;
    bool is_two_way = false;
  };

  void check_setting(const std::string& what, const BoardBuilder& alone);
  Board build_naming_lines(const std::vector<Source>& sources) const;

  Notes& notes_;
  BoardBuilder builder_;
  std::set<std::string> settings_;
  std::set<std::tuple<std::string, int, int>> jumps_;
  std::vector<Source> sources_;
  std::vector<std::pair<Source, std::string>> labels_;
  int cells_needed_ = 0;
};

}  // namespace serpentine::importing
