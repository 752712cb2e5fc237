#pragma once

#include <serpentine/async/unavailable.hpp>
#include <serpentine/gateway/gateway.hpp>
#include <serpentine/store/local/local_chat_log.hpp>
#include <serpentine/store/local/local_queue.hpp>
#include <serpentine/store/local/local_rate_limiter.hpp>
#include <serpentine/store/sql/sql_accounts.hpp>

#include "shared_store.hpp"

namespace serpentine::simulation {

struct Surroundings {
  Clock clock;
  Chance chance;
  SharedStore store{clock};
  bool fails_over = false;
  bool sql_down = false;
  bool loses_next_reply = false;
  int sql_calls = 0;
  std::set<store::LogId> notified;  // The channels that have been sent a notice.
};

// A node's link to the shared store. A call can be late, be lost, or take effect and have its reply lost. Like
// the real one, it returns only once the replica has all that the primary had.
class FaultyBackend final : public store::Backend,
                            store::LiveLog,
                            store::Presence,
                            store::Notifications,
                            sql::Database {
 public:
  FaultyBackend(Surroundings& around, int number) : around_(around), number_(number) {}

  // Nothing more of this node's reaches the store, which is all that others can see of a crash.
  void crash();
  bool alive() const { return alive_; }
  void hear(const store::Appended& appended);

  Task<> open() override { co_return; }
  Task<> close() override { co_return; }
  store::LiveLog& log() override { return *this; }
  store::Presence& presence() override { return *this; }
  store::Notifications& notifications() override { return *this; }
  store::RateLimiter& rate_limiter() override { return rate_limiter_; }
  store::Queue& queue() override { return queue_; }
  store::ChatLog& chat_log() override { return chat_log_; }
  store::Accounts& accounts() override { return accounts_; }
  sql::Database& database() override { return *this; }
  const std::string& installation_key() const override { return key_; }

 private:
  Task<store::Creation> create(store::NewLog log) override;
  Task<bool> append(store::Append append) override;
  Task<store::Slice> read(store::LogId id, Version after, int limit) override;
  Task<store::Heads> heads(std::vector<store::LogId> ids) override;
  Task<std::optional<store::LogId>> find_code(std::string code) override;
  Task<std::vector<store::LogId>> logs_of(UserId member) override;
  Task<store::DueLogs> claim_due(Time now, int limit) override;
  Task<std::vector<store::ClosedLog>> claim_closed(Time now, int limit) override;
  Task<> replace_first(store::LogId id, std::string event) override;
  Task<> forget(std::vector<store::ClosedLog> logs) override;

  void enter(const GameId& game, const UserId& user) override;
  void leave(const GameId& game, const UserId& user) override;
  Task<std::vector<UserId>> connected(GameId game) override;

  void set_listener(Listener* listener) override { listener_ = listener; }
  Task<> subscribe(store::LogId id) override;
  void unsubscribe(const store::LogId& id) override { subscribed_.erase(id); }
  void send_notice(const store::LogId& id, const std::string& /*notice*/) override { around_.notified.insert(id); }

  Task<> write(Work work) override;
  Task<> read(Work work) override;

  Task<> travel();
  Task<> travel_lossily();
  Task<> confirm();

  template <class Operation>
  auto call(Operation operation) -> Task<decltype(operation())> {
    co_await travel_lossily();
    auto result = operation();
    co_await confirm();
    co_await travel_lossily();
    co_return result;
  }

  Surroundings& around_;
  int number_;
  bool alive_ = true;
  Listener* listener_ = nullptr;
  std::set<store::LogId> subscribed_;
  store::LocalRateLimiter rate_limiter_;
  store::LocalQueue queue_{*this};
  store::LocalChatLog chat_log_;
  store::SqlAccounts accounts_{*this};
  std::string key_ = "key";
};

constexpr int kHoldSeconds = 60;

// The real services and gateway, on a faulty link.
struct Node {
  Node(Surroundings& around, int number) : backend(around, number), services(around.clock, backend, {kHoldSeconds}) {}

  FaultyBackend backend;
  services::Services services;
  gateway::Gateway gateway{services, {.rate_limits = false}};
  bool serving = false;
};

}  // namespace serpentine::simulation
