#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace serpentine {

// A SHA-256 digest, or a key of that size.
using Digest = std::array<unsigned char, 32>;

// Starts libsodium, if that has not been done.
void require_sodium();

// These two draw from the system's secure generator.
std::string random_hex(std::size_t bytes);
std::uint32_t random_below(std::uint32_t bound);

std::string sha256_hex(std::string_view message);

// HMAC-SHA256, with a key of any length.
Digest hmac(std::string_view key, std::string_view message);
std::string hmac_hex(std::string_view key, std::string_view message);

std::string_view bytes_of(const Digest& digest);
std::string to_hex(std::string_view bytes);

// Empty unless `hex` is exactly 64 hexadecimal digits, in either case.
std::optional<Digest> digest_from_hex(std::string_view hex);

// Empty unless `text` is padded base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace serpentine
