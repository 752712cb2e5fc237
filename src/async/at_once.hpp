#pragma once

#include <algorithm>
#include <exception>

#include <serpentine/async/task_group.hpp>

namespace serpentine {
namespace detail {

template <typename Work>
Task<> work_through(std::size_t& next, std::size_t count, const Work& work, std::exception_ptr& failure) {
  try {
    while (next < count && !failure) {
      co_await work(next++);
    }
  } catch (...) {
    failure = std::current_exception();
  }
}

}  // namespace detail

// Awaits `work(index)` for every index below `count`, up to `width` at a time, so that a store's round trips overlap.
// After a failure it starts no more, and rethrows once those under way have ended.
template <typename Work>
Task<> at_once(std::size_t count, std::size_t width, Work work) {
  TaskGroup lanes;
  std::size_t next = 0;
  std::exception_ptr failure;
  for (std::size_t lane = 0; lane < std::min(count, width); ++lane) {
    lanes.spawn(detail::work_through(next, count, work, failure));
  }
  co_await lanes.join();
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace serpentine
