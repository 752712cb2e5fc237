#include <cstdlib>
#include <memory>
#include <stdexcept>

#include <utf8proc.h>

#include <serpentine/text/folding.hpp>

namespace serpentine {
namespace {

constexpr int kComposing = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
constexpr int kFolding = kComposing | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                               &bytes, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(bytes, &std::free);
  if (length < 0) {
    throw std::runtime_error(utf8proc_errmsg(length));
  }
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)};
}

std::string with_single_spaces(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    if (byte != ' ' || !(result.empty() || result.ends_with(' '))) {
      result += byte;
    }
  }
  return result.ends_with(' ') ? result.substr(0, result.size() - 1) : result;
}

}  // namespace

std::string name_key(std::string_view name) {
  // Twice, since a compatibility form can hide a capital, as that of a mathematical letter does.
  return with_single_spaces(mapped(mapped(name, kFolding), kFolding));
}

std::string bare_letters(std::string_view text) {
  return mapped(name_key(text), kFolding | UTF8PROC_STRIPMARK);
}

std::string composed(std::string_view text) {
  return mapped(text, kComposing);
}

}  // namespace serpentine
