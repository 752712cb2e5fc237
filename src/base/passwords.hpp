#pragma once

#include <string>
#include <string_view>

namespace serpentine {

// Argon2id with a fresh salt, in a form that names its own cost. This and the next take 64 MB and about a tenth of a
// second, so they never run on the event loop.
std::string hash_password(std::string_view password);
bool password_matches(std::string_view password, const std::string& hash);

// Groups of letters and digits that are hard to misread, with about 99 random bits.
std::string random_readable_secret();

// For such a secret a plain hash is enough. It is the same in any letter case, with or without hyphens and spaces.
std::string hash_readable_secret(std::string_view secret);

// Without 0, O, 1, I and L, which are misread.
std::string random_readable(int characters);

}  // namespace serpentine
