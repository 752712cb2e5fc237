#pragma once

#include <string>
#include <string_view>

#include <serpentine/base/crypto.hpp>

namespace serpentine {

// The secret that fixes a game's dice. It has no serialiser or formatter, so it gets out only through reveal().
class ServerSeed {
 public:
  static ServerSeed random();

  // Throws InvalidInput, without repeating the text, unless it is 64 hexadecimal digits.
  static ServerSeed from_hex(std::string_view hex);

  // The seed's SHA-256, in hex. Safe to publish at once.
  std::string commitment() const;

  // The seed itself, in hex: for private storage, and for the record of a game that has ended.
  std::string reveal() const;

 private:
  friend class VerifiableDice;
  explicit ServerSeed(const Digest& bytes) : bytes_(bytes) {}

  Digest bytes_;
};

}  // namespace serpentine
