#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text here has been through simplify().
namespace serpentine::importing {

struct Token {
  enum class Type { number, word, arrow, two_way_arrow };

  Type type;
  std::string text;
};

// Whether the whole text is a number, in any of a spreadsheet's spellings. It need not be a good one for a cell.
bool is_numeral(std::string_view text);

// The value of 4, 4.0, 4,0 or 4e0. The separator of the fields helps to tell what 1,200 means.
// Throws InvalidInput for anything else, and for a number that could be read in two ways.
int whole_number(std::string_view text, char separator);

// The text before any comment that starts with # or //.
std::string_view without_comment(std::string_view text);

// "###", which a spreadsheet shows and may save for a number whose column is too narrow.
bool is_overflow(std::string_view text);

// A field as written, simplified and without its comment.
std::string meant_by(std::string_view field);

// Splits at spaces and punctuation. A symbol with no meaning here is a word.
std::vector<Token> tokens_of(std::string_view text);

// Whether `word` is among the words of `list`, which has spaces between them.
bool is_one_of(std::string_view word, std::string_view list);

// kLadder, kSnake or kPortal for one of their names, and otherwise empty.
std::string_view jump_kind_named(std::string_view word);

}  // namespace serpentine::importing
