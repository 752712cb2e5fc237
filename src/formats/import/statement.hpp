#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <serpentine/formats/import/draft.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/formats/import/rows.hpp>

namespace serpentine::importing {

// A row read without the help of a header: "4,14", "ladder from 4 to 14", "Snakes:" or "My board".
class Statement {
 public:
  Statement(const Row& row, char separator);

  bool is_comment() const { return is_comment_; }

  // A comment, or only punctuation, like the rule under a header.
  bool is_wordless() const { return tokens_.empty(); }

  // The kind of jump that it names, or empty.
  std::string_view kind() const { return kind_; }

  // A kind alone or nearly so, as in "My portals", which holds for the rows below.
  bool is_heading() const;

  // One number, perhaps with a kind.
  bool is_count() const;

  // "size: 30" or "30 cells".
  bool is_size() const;

  // A player's name, perhaps with the cell on which they start.
  bool is_name() const;

  // The value of a count or a size.
  int number() const;

  // Errs towards yes: a title that is refused costs a moment, and a jump that is skipped changes the game.
  bool might_be_jump() const;

  // For a row above a table's header, where a jump is unlikely: "Snakes and Ladders 1 to 100" or "2024-25".
  bool could_be_title() const;

  // Whether it has a kind or an arrow, and so is more than two numbers.
  bool is_marked_as_jump() const { return !kind_.empty() || arrows_ > 0; }

  // At least one. `usual_kind` holds unless the row names another. Throws InvalidInput if it is anything else.
  std::vector<Jump> jumps(std::string_view usual_kind) const;

  // Leaves a note that the row was skipped as a comment or a title.
  void skip(Notes& notes) const;

 private:
  void classify(const Token& token);
  void check_for_dates() const;
  void check_start_is_first() const;

  const Row& row_;
  char separator_;
  std::vector<Token> tokens_;
  std::vector<std::string> numbers_;
  std::vector<std::string> other_words_;
  std::string_view kind_;
  std::size_t arrows_ = 0;
  int number_fields_ = 0;
  std::string date_;  // A field that may once have been a pair.
  bool is_comment_ = false;
};

}  // namespace serpentine::importing
