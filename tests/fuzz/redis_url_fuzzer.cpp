#include <serpentine/store/redis/redis_url.hpp>

#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  if (const auto url = unless_refused([&] { return store::parse_redis_url(as_text(data, size)); })) {
    require(url->hosts.size() == 1 || (url->hosts.size() > 1 && url->uses_sentinel()), "there is one server to ask");
  }
  return 0;
}
