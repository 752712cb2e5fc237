#include <algorithm>

#include <fmt/core.h>

#include <serpentine/store/redis/redis_info.hpp>

namespace serpentine::store {
namespace {

// A replica reports once a second. One that has hung stays listed as online for a minute.
constexpr int kMostSecondsSinceReport = 1;

std::int64_t number_after(const std::string& text, std::string_view label) {
  const auto found = text.find(label);
  return found == std::string::npos ? 0 : std::atoll(text.c_str() + found + label.size());
}

}  // namespace

std::string info_field(const std::string& info, std::string_view name) {
  const std::string label = fmt::format("\n{}:", name);
  const auto found = info.find(label);
  if (found == std::string::npos) {
    return "";
  }
  const auto start = found + label.size();
  return info.substr(start, info.find('\r', start) - start);
}

std::vector<std::int64_t> offsets_of_replicas_in_touch(const std::string& info) {
  std::vector<std::int64_t> offsets;
  for (int index = 0; index < number_after(info, "\nconnected_slaves:"); ++index) {
    const std::string replica = info_field(info, fmt::format("slave{}", index));
    // One that is still loading its copy is online and reports, but has no offset yet.
    const std::int64_t offset = number_after(replica, "offset=");
    if (replica.contains("state=online") && offset > 0 && number_after(replica, "lag=") <= kMostSecondsSinceReport) {
      offsets.push_back(offset);
    }
  }
  std::ranges::sort(offsets, std::greater{});
  return offsets;
}

}  // namespace serpentine::store
