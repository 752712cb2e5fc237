#include <stdexcept>

#include <sodium.h>

#include <serpentine/base/crypto.hpp>

namespace serpentine {
namespace {

// An empty view may hold a null pointer, which libsodium does not take everywhere.
const unsigned char* unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.empty() ? "" : bytes.data());
}

}  // namespace

void require_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) {
    throw std::runtime_error("libsodium could not start, so there is no secure source of random numbers");
  }
}

std::string random_hex(std::size_t bytes) {
  require_sodium();
  std::string random(bytes, '\0');
  randombytes_buf(random.data(), random.size());
  return to_hex(random);
}

std::uint32_t random_below(std::uint32_t bound) {
  require_sodium();
  return randombytes_uniform(bound);
}

std::string sha256_hex(std::string_view message) {
  require_sodium();
  Digest digest{};
  crypto_hash_sha256(digest.data(), unsigned_data(message), message.size());
  return to_hex(bytes_of(digest));
}

Digest hmac(std::string_view key, std::string_view message) {
  require_sodium();
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, unsigned_data(key), key.size());
  crypto_auth_hmacsha256_update(&state, unsigned_data(message), message.size());
  Digest digest{};
  crypto_auth_hmacsha256_final(&state, digest.data());
  return digest;
}

std::string hmac_hex(std::string_view key, std::string_view message) {
  return to_hex(bytes_of(hmac(key, message)));
}

std::string_view bytes_of(const Digest& digest) {
  return {reinterpret_cast<const char*>(digest.data()), digest.size()};
}

std::string to_hex(std::string_view bytes) {
  std::string hex(2 * bytes.size() + 1, '\0');
  sodium_bin2hex(hex.data(), hex.size(), unsigned_data(bytes), bytes.size());
  hex.pop_back();
  return hex;
}

std::optional<Digest> digest_from_hex(std::string_view hex) {
  Digest digest{};
  if (hex.size() != 2 * digest.size() ||
      sodium_hex2bin(digest.data(), digest.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return digest;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(), "\r\n",
                        &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace serpentine
