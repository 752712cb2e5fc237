#include <algorithm>

#include <serpentine/async/log.hpp>
#include <serpentine/services/logs/stored_log.hpp>

namespace serpentine::services {

Task<> set_aside(Context& context, store::LogId id, std::string problem) {
  if (context.damaged_logs.insert(id).second) {
    log_error("damaged_log", {{"log", loggable_id(id)}, {"problem", problem}});
    // Errors that come together are written once, and the operator needs each id.
    log_info("log_set_aside", {{"log", loggable_id(id)}});
  }
  const store::Heads heads = co_await context.log().heads({id});
  if (heads.versions[0] == 0) {
    co_return;
  }
  store::Append append{.id = id, .epoch = heads.epoch, .expected_version = heads.versions[0]};
  if (std::ranges::count(co_await context.log().logs_of(kDamagedLogs), id) == 0) {
    append.listing = store::Listing{.members = {kDamagedLogs}};
  }
  // If it has grown meanwhile, its deadline brings it here again.
  co_await context.log().append(std::move(append));
}

}  // namespace serpentine::services
