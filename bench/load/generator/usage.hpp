#pragma once

#include <cstdint>

namespace load {

struct Usage {
  std::int64_t cpu_us = 0;
  std::int64_t rss_kib = 0;
};

/// Adds a process with its threads and descendants, as /proc has them. One that is gone adds nothing.
void add_usage(Usage& usage, int pid);

}  // namespace load
