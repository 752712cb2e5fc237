#pragma once

#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// Throws, naming the setting to change, if this Redis would lose games in its ordinary working.
Task<> require_safe_settings(RedisClient& redis);

}  // namespace serpentine::store
