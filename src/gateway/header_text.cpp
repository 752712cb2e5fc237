#include <algorithm>

#include <fmt/chrono.h>

#include <serpentine/gateway/header_text.hpp>

namespace serpentine::gateway {
namespace {

// For an entry such as "gzip;q=0.000", split at its semicolons.
bool weighs_nothing(const std::vector<std::string_view>& entry) {
  return std::ranges::any_of(entry, [](std::string_view part) {
    return part.starts_with("q=") && part.find_first_not_of("0.", 2) == std::string_view::npos;
  });
}

}  // namespace

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (auto end = text.find_first_of(separators); end != std::string_view::npos; end = text.find_first_of(separators)) {
    parts.push_back(trim(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  parts.push_back(trim(text));
  return parts;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return lowered;
}

bool accepts_gzip(std::string_view accept_encoding) {
  const std::string lowered = lower_case(accept_encoding);
  bool accepts_others = false;
  for (const std::string_view text : split(lowered, ",")) {
    const std::vector<std::string_view> entry = split(text, ";");
    if (entry.front() == "gzip" || entry.front() == "x-gzip") {
      return !weighs_nothing(entry);
    }
    if (entry.front() == "*") {
      accepts_others = !weighs_nothing(entry);
    }
  }
  return accepts_others;
}

std::string http_date(std::chrono::system_clock::time_point time) {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(time));
}

}  // namespace serpentine::gateway
