#include <fmt/core.h>

#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/cluster/redis_settings.hpp>
#include <serpentine/store/redis/redis_info.hpp>

namespace serpentine::store {

Task<> require_safe_settings(RedisClient& redis) {
  const std::string info = (co_await redis.call_unconfirmed({"INFO"})).text;
  if (const std::string policy = info_field(info, "maxmemory_policy"); policy != "noeviction") {
    throw InvalidInput(fmt::format(
        "Redis would evict games when it is full, under {}; set maxmemory-policy noeviction in its settings", policy));
  }
  if (info_field(info, "connected_slaves") != "0") {
    co_return;
  }
  if (info_field(info, "aof_enabled") != "1") {
    // Not final, since its replica may be starting too.
    throw Unavailable(
        "Redis has neither an AOF nor a replica, so a restart would lose every game in play; "
        "set appendonly yes in its settings, and give it a replica");
  }
  log_warning("redis_has_no_replica", {{"fix", "add a replica, or set appendfsync always to outlast a power cut"}});
}

}  // namespace serpentine::store
