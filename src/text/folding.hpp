#pragma once

#include <string>
#include <string_view>

// Forms of text for comparing. Each takes valid UTF-8 of a bounded length.
namespace serpentine {

// The same for names that differ only by case, Unicode form, invisible characters or the spaces between their words.
std::string name_key(std::string_view name);

// Like name_key(), and without accents.
std::string bare_letters(std::string_view text);

// The same however a keyboard composes the letters.
std::string composed(std::string_view text);

}  // namespace serpentine
