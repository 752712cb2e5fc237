#pragma once

#include <filesystem>

#include <gmock/gmock.h>

#include <serpentine/async/event_loop.hpp>
#include <serpentine/store/backend.hpp>
#include <serpentine/store/redis/redis_connection.hpp>

namespace serpentine::store {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

// An empty store on real servers: a SQLite file, or a Redis and a PostgreSQL that the test program starts.
class StoreTest : public testing::Test {
 protected:
  void open_empty(bool as_cluster);
  void TearDown() override;

  // Another node of the cluster.
  Backend& add_node();
  std::unique_ptr<Backend> make_node();
  void restart();
  void use_new_database();

  static std::string redis_url();
  RedisReply redis(RedisCommand command);

  void run(Task<> task) { loop.run(std::move(task)); }

  template <class T>
  T run(Task<T> task) {
    std::optional<T> result;
    loop.run(keep(std::move(task), result));
    return std::move(*result);
  }

  // False if it does not come true in time. An Unavailable counts as not yet.
  bool eventually(const std::function<bool()>& condition);

  Backend& node() { return *nodes_.front(); }
  LiveLog& log() { return node().log(); }
  Epoch epoch() { return run(log().heads({})).epoch; }

  Creation create(const LogId& id, Listing listing = {}, std::optional<Time> deadline = std::nullopt) {
    return run(log().create({id, "secret", {"one"}, std::move(listing), deadline}));
  }

  EventLoop loop;

 private:
  template <class T>
  static Task<> keep(Task<T> task, std::optional<T>& result) {
    result.emplace(co_await task);
  }

  void close_nodes();

  bool is_cluster_ = false;
  std::filesystem::path folder_;
  std::string database_;
  std::vector<std::unique_ptr<Backend>> nodes_;
};

// What every back end must do.
class Contract : public StoreTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override { open_empty(GetParam() == "cluster"); }
};

}  // namespace serpentine::store
