#include "harness.hpp"

#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/cluster/cluster_backend.hpp>
#include <serpentine/store/postgres/postgres_connection.hpp>
#include <serpentine/store/sqlite/sqlite_backend.hpp>

#include "server_process.hpp"

namespace serpentine::store {
namespace {

struct Servers {
  ServerProcess redis{"redis"};
  ServerProcess postgres{"postgres"};

  std::string redis_url() const { return std::string("redis://:") + kStorePasswordInUrl + "@127.0.0.1:" + redis.port; }

  std::string postgres_url(const std::string& database) const {
    return std::string("postgresql://serpentine:") + kStorePasswordInUrl + "@127.0.0.1:" + postgres.port + "/" +
           database;
  }
};

const Servers& servers() {
  static const Servers started;
  return started;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Store, Contract, testing::Values("sqlite", "cluster"),
                         [](const auto& backend) { return backend.param; });

void StoreTest::open_empty(bool as_cluster) {
  set_log_level(LogLevel::error);
  is_cluster_ = as_cluster;
  folder_ = fresh_temporary_path();
  if (is_cluster_) {
    use_new_database();
    ASSERT_TRUE(eventually([&] { return !redis({"FLUSHALL"}).failed(); }));
  }
  add_node();
}

void StoreTest::use_new_database() {
  database_ = "test_" + random_hex(6);
  ASSERT_TRUE(eventually([&] {
    PostgresConnection(servers().postgres_url("postgres"), 60s).run_script("CREATE DATABASE " + database_);
    return true;
  }));
}

void StoreTest::TearDown() {
  close_nodes();
  std::filesystem::remove_all(folder_);
}

std::unique_ptr<Backend> StoreTest::make_node() {
  return is_cluster_ ? make_cluster_backend(loop, servers().redis_url(), servers().postgres_url(database_))
                     : make_sqlite_backend(loop, folder_);
}

Backend& StoreTest::add_node() {
  std::unique_ptr<Backend> added = make_node();
  run(added->open());
  return *nodes_.emplace_back(std::move(added));
}

void StoreTest::close_nodes() {
  for (const auto& open : nodes_) {
    run(open->close());
  }
  nodes_.clear();
}

void StoreTest::restart() {
  close_nodes();
  add_node();
}

std::string StoreTest::redis_url() {
  return servers().redis_url();
}

RedisReply StoreTest::redis(RedisCommand command) {
  RedisConnection connection(loop, {"127.0.0.1", servers().redis.port});
  run(connection.call({"AUTH", kStorePassword}));
  return run(connection.call(std::move(command)));
}

bool StoreTest::eventually(const std::function<bool()>& condition) {
  for (const Time give_up_at = loop.now() + 60s; loop.now() < give_up_at; run(loop.sleep(20ms))) {
    try {
      if (condition()) {
        return true;
      }
    } catch (const Unavailable&) {
      continue;
    }
  }
  return false;
}

}  // namespace serpentine::store
