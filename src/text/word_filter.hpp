#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

// Finds the operator's unwanted words in a name, also when they are thinly disguised.
class WordFilter {
 public:
  // An entry matches a whole word, or with a star at each end, anywhere.
  explicit WordFilter(const std::vector<std::string>& entries);

  // The name must have passed clean_name().
  bool allows(std::string_view name) const;

 private:
  std::set<std::string, std::less<>> whole_words_;
  std::vector<std::string> parts_;
};

// As it is kept in the list. Throws InvalidInput if it has no letters, or is not fit to be a name.
std::string clean_filter_entry(std::string_view entry);

}  // namespace serpentine
