#pragma once

#include <memory>

#include <serpentine/async/event_loop.hpp>
#include <serpentine/store/backend.hpp>

namespace serpentine::store {

// Live data in Redis and the rest in PostgreSQL, shared with any number of other nodes. Throws InvalidInput for a URL
// that cannot be read.
std::unique_ptr<Backend> make_cluster_backend(EventLoop& loop, const std::string& redis_url,
                                              const std::string& postgres_url);

class RedisClient;

struct MigrationTarget {
  std::unique_ptr<Backend> backend;
  RedisClient& redis;  // The back end's own.
};

// The same for `migrate`, which alone may open a cluster that it has not finished filling.
MigrationTarget make_migration_target(EventLoop& loop, const std::string& redis_url, const std::string& postgres_url);

}  // namespace serpentine::store
