#include "tally.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

namespace load {

void Histogram::record(Duration duration) {
  const auto micros = static_cast<std::uint32_t>(std::clamp<std::int64_t>(to_micros(duration), 0, UINT32_MAX));
  const int shift = std::max(0, static_cast<int>(std::bit_width(micros)) - kBits - 1);
  buckets_[(shift << kBits) + (micros >> shift)].add();
}

void Histogram::add_to(Reading& reading) const {
  for (int index = 0; index < std::ssize(buckets_); ++index) {
    if (const std::int64_t count = buckets_[index].get()) {
      const int shift = std::max(0, (index >> kBits) - 1);
      const std::int64_t leading_bits = index - (shift << kBits);
      reading[((leading_bits + 1) << shift) - 1] += count;
    }
  }
}

std::int64_t Codes::count(std::string_view code) {
  code = code.substr(0, sizeof(Entry::name) - 1);
  // Should there ever be more names than entries, the last takes the rest.
  Entry& entry = *std::find_if(entries_.begin(), entries_.end() - 1,
                               [&](const Entry& known) { return known.count.get() == 0 || code == known.name.data(); });
  if (entry.count.get() == 0) {
    std::ranges::copy(code, entry.name.begin());
  }
  entry.count.add();
  return entry.count.get();
}

void Codes::add_to(Reading& reading) const {
  for (const Entry& entry : entries_) {
    if (const std::int64_t count = entry.count.get()) {
      reading[entry.name.data()] += count;
    }
  }
}

void Tally::fail(std::string_view code, std::string_view evidence) {
  if (errors.count(code) <= 3) {
    fmt::print(stderr, "{}: {}\n", code, evidence.substr(0, 500));
  }
}

}  // namespace load
