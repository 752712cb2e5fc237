#pragma once

#include <set>
#include <string_view>
#include <vector>

// What the words in a column's name or a title say. The text is as it was written.
namespace serpentine::importing {

enum class Role { unknown, start, end, bottom, top, kind, value };

struct Meaning {
  Role role = Role::unknown;
  std::string_view kind;
};

// Unknown unless every word of the name is understood.
Meaning meaning_of(std::string_view name);

// The words that are understood, whatever stands around them.
struct Mentions {
  explicit Mentions(std::string_view text);

  // The one kind that is mentioned, or empty.
  std::string_view only_kind() const;

  // "Climb to, climb from". A top and a bottom count either way round, as one of the kinds has its end first.
  bool may_put_end_first() const;
  bool puts_start_first() const;

  // As a column's name: unlike "Length" or "Ladder no.", it suggests that the column holds a jump's cells.
  bool suggests_cells() const;

  std::set<std::string_view> kinds;
  std::vector<Role> places;  // Starts, ends, bottoms and tops, in order.
  int words = 0;             // Other than numbers.
  bool has_plural_kind = false;
  bool has_measure = false;
};

}  // namespace serpentine::importing
