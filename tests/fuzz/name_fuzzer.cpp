#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/unicode.hpp>
#include <serpentine/text/word_filter.hpp>

#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  const std::string_view bytes = as_text(data, size);
  const auto text = unless_refused([&] { return utf8_from_file_bytes(std::string(bytes)); });
  require(!text || text == bytes || decode_utf8(*text), "UTF-16 converts to valid UTF-8");
  if (const auto name = unless_refused([&] { return clean_name(bytes); })) {
    require_safe_to_show(*name);
    require(clean_name(*name) == *name, "a clean name needs no more cleaning");
    require(display_width(*name) <= 2 * static_cast<int>(kMaxNameCharacters), "a name fits on a line");
    require(!name_key(*name).contains('\0'), "a name's key can be stored");
    static const WordFilter filter({"*a*"});
    require(!filter.allows("a " + *name), "nothing after a word hides it");
  }
  return 0;
}
