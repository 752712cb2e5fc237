#pragma once

#include <set>
#include <string>
#include <string_view>

namespace serpentine {

// Two names can be mistaken for each other if they share one of these forms, which leave out case, accents, spaces
// and punctuation, and merge the letters that Unicode lists as confusable (UTS 39). Takes a name from clean_name().
std::set<std::string> likenesses(std::string_view name);

// "Ann (guest)", then "Ann (guest 2)" and so on, shortened to the length of a name.
std::string marked_as_guest(std::string_view name, int number);

}  // namespace serpentine
