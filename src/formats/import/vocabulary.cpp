#include <algorithm>
#include <string>
#include <utility>

#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/formats/import/vocabulary.hpp>
#include <serpentine/rules/jump.hpp>

namespace serpentine::importing {
namespace {

constexpr std::string_view kHeaderFillers =
    "# a and at cell climb field goes jump no number of on or pos position space square the tile";

Role role_named(std::string_view word) {
  if (is_one_of(word, "start starts starting from begin source src origin head mouth von de desde départ inicio")) {
    return Role::start;
  }
  if (is_one_of(word,
                "end ends ending to finish destination dest dst target tail nach ende ziel à hasta arrivée fin")) {
    return Role::end;
  }
  if (is_one_of(word, "bottom foot base")) {
    return Role::bottom;
  }
  if (word == "top") {
    return Role::top;
  }
  if (is_one_of(word, "kind type typ art tipo")) {
    return Role::kind;
  }
  return word == "value" ? Role::value : Role::unknown;
}

// "StartCell", "Start2" and "Snake/Ladder" are two words each.
std::string with_words_apart(std::string_view name) {
  std::string apart;
  for (const char letter : name) {
    const bool follows_small_letter = !apart.empty() && apart.back() >= 'a' && apart.back() <= 'z';
    if (follows_small_letter && ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))) {
      apart += ' ';
    }
    apart += std::string_view("/&?!\t").contains(letter) ? ' ' : letter;
  }
  return apart;
}

// Where "snakehead" or "startcell" comes apart, or 0.
std::size_t joint_in(std::string_view word) {
  for (const std::string_view first : {"ladder", "snake", "chute", "portal", "start", "end"}) {
    const std::string_view rest = word.starts_with(first) ? word.substr(first.size()) : "";
    if (rest.size() > 1 && (role_named(rest) != Role::unknown || is_one_of(rest, kHeaderFillers))) {
      return first.size();
    }
  }
  return 0;
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (Token& token : tokens_of(simplify(with_words_apart(text)))) {
    if (const std::size_t joint = joint_in(token.text); joint > 0) {
      words.push_back(token.text.substr(0, joint));
      words.push_back(token.text.substr(joint));
    } else if (token.text != "s" || words.empty() || jump_kind_named(words.back()).empty() || words.back() == "l") {
      words.push_back(std::move(token.text));  // The s of "ladder's foot" is no snake, unlike that of "L/S".
    }
  }
  return words;
}

}  // namespace

Meaning meaning_of(std::string_view name) {
  Role role = Role::unknown;
  std::set<std::string_view> kinds;
  for (const std::string& word : words_in(name)) {
    if (role == Role::unknown && role_named(word) != Role::unknown) {
      role = role_named(word);
    } else if (const std::string_view kind = jump_kind_named(word); !kind.empty()) {
      kinds.insert(kind);
    } else if (!is_one_of(word, kHeaderFillers)) {
      return {};
    }
  }
  if (kinds.size() > 1) {  // "Snake or ladder" holds the kind, and "Snake or ladder start" the start of either.
    return {.role = role == Role::unknown ? Role::kind : role};
  }
  return {.role = role, .kind = kinds.empty() ? "" : *kinds.begin()};
}

Mentions::Mentions(std::string_view text) {
  std::string before;
  for (const std::string& word : words_in(text)) {
    const Role role = role_named(word);
    if (role != Role::unknown && role != Role::kind && role != Role::value) {
      places.push_back(role);
    }
    // In free text "up", "down" and single letters are seldom kinds.
    if (word.size() > 4 && !jump_kind_named(word).empty()) {
      kinds.insert(jump_kind_named(word));
      has_plural_kind = has_plural_kind || word.ends_with('s');
    }
    if (word == "bidirectional" || (is_one_of(before, "two 2 both") && is_one_of(word, "way ways"))) {
      kinds.insert(kPortal);
    }
    has_measure = has_measure || is_one_of(word, "# id no number length name");
    words += is_numeral(word) ? 0 : 1;
    before = word;
  }
}

std::string_view Mentions::only_kind() const {
  return kinds.size() == 1 ? *kinds.begin() : "";
}

bool Mentions::may_put_end_first() const {
  const auto has = [&](Role role) { return std::ranges::count(places, role) > 0; };
  return (has(Role::top) && has(Role::bottom)) || (has(Role::start) && places.front() == Role::end);
}

bool Mentions::puts_start_first() const {
  return !places.empty() && places.front() == Role::start && places.back() == Role::end && !may_put_end_first();
}

bool Mentions::suggests_cells() const {
  return !places.empty() || (!kinds.empty() && !has_measure);
}

}  // namespace serpentine::importing
