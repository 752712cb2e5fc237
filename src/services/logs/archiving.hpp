#pragma once

#include <serpentine/services/logs/stored_log.hpp>

namespace serpentine::services {

// Moves wait behind an archive transaction on SQLite, so it closes once it has this many events.
constexpr std::size_t kEventsPerTransaction = 200;

// Moves closed logs from the live store to the archive: at least once, and harmless twice. A damaged log stays where it
// is, and does not hold up the others.
template <class Log>
Task<> archive_logs(Context& context, std::vector<store::ClosedLog> logs) {
  for (auto next = logs.begin(); next != logs.end();) {
    std::vector<typename Log::Ended> ended;
    std::vector<store::ClosedLog> done;
    for (std::size_t events = 0; next != logs.end() && events < kEventsPerTransaction; ++next) {
      store::Slice slice = co_await context.log().read(next->id, 0, store::kAllEvents);
      events += slice.events.size();
      std::optional<std::string> problem;
      try {
        if (slice.version > 0) {
          const std::string id = store::name_of_log(next->id).value().id;
          co_await context.scheduler.compute([&] { ended.push_back(Log::read_ended(id, std::move(slice))); });
        }
        done.push_back(*next);
      } catch (const DamagedLog& error) {
        problem = error.what();
      }
      if (problem) {
        co_await set_aside(context, next->id, std::move(*problem));
      }
    }
    if (!done.empty()) {
      co_await Log::archive(context.database(), ended);
      co_await context.log().forget(std::move(done));
      context.counters.archived[std::to_underlying(Log::kKind)] += std::ssize(ended);
    }
  }
}

}  // namespace serpentine::services
