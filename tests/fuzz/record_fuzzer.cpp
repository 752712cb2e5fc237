#include <serpentine/fairness/verify.hpp>
#include <serpentine/formats/json.hpp>

#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  if (const auto record = unless_refused([&] { return record_from_json(parse_json(as_text(data, size))); })) {
    require(record_from_json(to_json(*record)) == *record, "a written record reads back the same");
    require_safe_to_show(find_problem(*record).value_or("valid"));
  }
  return 0;
}
