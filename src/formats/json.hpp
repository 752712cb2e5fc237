#pragma once

#include <cstddef>
#include <string_view>

#include <boost/json/value.hpp>

namespace serpentine {

constexpr std::size_t kMaxJsonDepth = 16;

// Strict JSON in UTF-8, perhaps after a byte order mark. Throws InvalidInput with the line and column of a mistake.
// A key given twice in one object is a mistake, since one of its values would be dropped without a word.
boost::json::value parse_json(std::string_view text);

}  // namespace serpentine
