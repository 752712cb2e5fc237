#include <algorithm>
#include <array>
#include <cctype>
#include <new>

#include <sodium.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/base/passwords.hpp>

namespace serpentine {

std::string hash_password(std::string_view password) {
  require_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_matches(std::string_view password, const std::string& hash) {
  require_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string random_readable(int characters) {
  constexpr std::string_view kAlphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  std::string text(characters, ' ');
  std::ranges::generate(text, [&] { return kAlphabet[random_below(kAlphabet.size())]; });
  return text;
}

std::string random_readable_secret() {
  constexpr int kGroup = 5;
  return random_readable(kGroup) + '-' + random_readable(kGroup) + '-' + random_readable(kGroup) + '-' +
         random_readable(kGroup);
}

std::string hash_readable_secret(std::string_view secret) {
  std::string plain;
  for (const unsigned char character : secret) {
    if (character != '-' && std::isspace(character) == 0) {
      plain += static_cast<char>(std::toupper(character));
    }
  }
  return sha256_hex(plain);
}

}  // namespace serpentine
