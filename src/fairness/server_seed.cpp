#include <serpentine/fairness/server_seed.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {

ServerSeed ServerSeed::random() {
  return from_hex(random_hex(std::tuple_size_v<Digest>));
}

ServerSeed ServerSeed::from_hex(std::string_view hex) {
  const std::optional<Digest> bytes = digest_from_hex(hex);
  if (!bytes) {
    throw InvalidInput("the server seed is not 64 hexadecimal digits");
  }
  return ServerSeed(*bytes);
}

std::string ServerSeed::commitment() const {
  return sha256_hex(bytes_of(bytes_));
}

std::string ServerSeed::reveal() const {
  return to_hex(bytes_of(bytes_));
}

}  // namespace serpentine
