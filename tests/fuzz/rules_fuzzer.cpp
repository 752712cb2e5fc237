#include <serpentine/formats/json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "short_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  if (const auto rules = unless_refused([&] { return rules_from_json(parse_json(as_text(data, size))); })) {
    require(rules_from_json(to_json(*rules)) == *rules, "written rules read back the same");
    play_short_game(built_in_board("little"), *rules);
  }
  return 0;
}
