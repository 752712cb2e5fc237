#pragma once

#include <string_view>

#include <serpentine/formats/import/rows.hpp>
#include <serpentine/rules/jump.hpp>

namespace serpentine::importing {

// What the headings and titles so far say about the jumps below them. A title cannot be obeyed, since it may be just a
// name, but a jump that it casts doubt on is refused. Rows must outlive the section.
class Section {
 public:
  explicit Section(char separator) : separator_(separator) {}

  // For a heading, a title or a comment.
  void pass(const Row& row);

  // A header settles the order of the columns, and takes over the headings that stand side by side above it.
  void pass_header(bool names_kinds);

  // Of the heading in force, or empty.
  std::string_view kind() const { return kind_; }

  // For a jump that does not state its own kind. Each throws InvalidInput if a title puts it in doubt.
  void check_kind(const Jump& jump);
  void check_order(const Row& row) const;

 private:
  void pass_title(const Row& row);
  void open(std::string_view kind);
  void suspect(std::string_view kind, const Row& title);
  bool is_column_names(const Row& title, const Row& below) const;

  char separator_;
  std::string_view kind_;
  bool has_jumps_ = false;
  std::string_view suspected_kind_;
  const Row* suspect_title_ = nullptr;
  const Row* last_title_ = nullptr;
  const Row* reversing_title_ = nullptr;
};

}  // namespace serpentine::importing
