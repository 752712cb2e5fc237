#pragma once

#include <string>
#include <string_view>

#include <serpentine/formats/import/notes.hpp>

namespace serpentine::importing {

// UTF-8 with "\n" for every line end, from UTF-8, UTF-16 or Windows-1252. Throws InvalidInput for what is not text.
std::string decode_file(std::string_view bytes, Notes& notes);

// For reading numbers and keywords: lower case, trimmed, and with the many ways to type a space, a dash, an arrow, a
// quote or a digit in ASCII.
std::string simplify(std::string_view text);

}  // namespace serpentine::importing
