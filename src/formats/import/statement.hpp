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

  // A kind alone, which holds for the rows below.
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

  // At least one. `usual_kind` holds unless the row names another. Throws InvalidInput if it is anything else.
  std::vector<Jump> jumps(std::string_view usual_kind) const;

  // Leaves a note that the row was skipped as a comment or a title.
  void skip(Notes& notes) const;

 private:
  void classify(const Token& token);

  const Row& row_;
  char separator_;
  std::vector<Token> tokens_;
  std::vector<std::string> numbers_;
  std::vector<std::string> other_words_;
  std::string_view kind_;
  std::size_t arrows_ = 0;
  bool has_number_field_ = false;
  bool is_comment_ = false;
};

}  // namespace serpentine::importing
