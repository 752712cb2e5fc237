#include "node.hpp"

namespace serpentine::simulation {

Task<> FaultyBackend::travel() {
  co_await around_.clock.sleep(around_.chance.latency());
  if (!alive_) {
    throw Unavailable("the node has crashed");
  }
}

Task<> FaultyBackend::travel_lossily() {
  co_await travel();
  if (around_.chance.fault_one_in(40)) {
    throw Unavailable("a message to or from the store was lost");
  }
}

void FaultyBackend::crash() {
  alive_ = false;
  around_.clock.after(Millis{1500}, [this] { around_.store.drop_leases_of(number_); });
}

Task<> FaultyBackend::confirm() {
  const SharedStore::Mark mark = around_.store.mark();
  co_await travel();
  if (!around_.store.replicate_up_to(mark)) {
    throw Unavailable("the primary was lost before its replica had confirmed");
  }
  if (std::exchange(around_.loses_next_reply, false)) {
    throw Unavailable("the store's reply was lost");
  }
}

void FaultyBackend::hear(const store::Appended& appended) {
  Chance& chance = around_.chance;
  const int copies = chance.fault_one_in(8) ? 2 * chance.between(0, 1) : 1;
  for (int copy = 0; copy < copies && subscribed_.contains(appended.id); ++copy) {
    around_.clock.after(chance.latency(), [this, appended, mark = around_.store.mark()] {
      if (alive_ && around_.store.replicate_up_to(mark)) {
        listener_->on_appended(appended);
      }
    });
  }
}

Task<store::Creation> FaultyBackend::create(store::NewLog log) {
  co_return co_await call([&] { return around_.store.create(log); });
}

Task<bool> FaultyBackend::append(store::Append append) {
  co_return co_await call([&] { return around_.store.append(append); });
}

Task<store::Slice> FaultyBackend::read(store::LogId id, Version after, int limit) {
  co_return co_await call([&] { return around_.store.read(id, after, limit); });
}

Task<store::Heads> FaultyBackend::heads(std::vector<store::LogId> ids) {
  co_return co_await call([&] { return around_.store.heads(ids); });
}

Task<std::optional<store::LogId>> FaultyBackend::find_code(std::string code) {
  co_return co_await call([&] { return around_.store.listings().find_code(code); });
}

Task<std::vector<store::LogId>> FaultyBackend::logs_of(UserId member) {
  co_return co_await call([&] { return around_.store.listings().logs_of(member); });
}

// Seldom lost: each loss starts every clock afresh, and clocks that never run out would go untested.
Task<store::DueLogs> FaultyBackend::claim_due(Time /*now*/, int limit) {
  co_await travel();
  store::DueLogs due = around_.store.claim_due(limit);
  if (around_.chance.fault_one_in(2000)) {
    throw Unavailable("the due logs were lost on their way");
  }
  co_return due;
}

Task<std::vector<store::ClosedLog>> FaultyBackend::claim_closed(Time /*now*/, int limit) {
  co_return co_await call([&] { return around_.store.claim_closed(limit); });
}

Task<> FaultyBackend::replace_first(store::LogId id, std::string event) {
  co_await call([&] {
    around_.store.replace_first(id, event);
    return true;
  });
}

Task<> FaultyBackend::forget(std::vector<store::ClosedLog> logs) {
  co_await travel_lossily();
  around_.store.forget(logs);
  co_await travel_lossily();
}

void FaultyBackend::enter(const GameId& game, const UserId& user) {
  if (alive_) {
    around_.store.set_present(number_, game, user, true);
  }
}

void FaultyBackend::leave(const GameId& game, const UserId& user) {
  if (alive_) {
    around_.store.set_present(number_, game, user, false);
  }
}

Task<std::vector<UserId>> FaultyBackend::connected(GameId game) {
  co_return co_await call([&] { return around_.store.connected(game); });
}

Task<> FaultyBackend::subscribe(store::LogId id) {
  co_await around_.clock.sleep(around_.chance.latency());
  subscribed_.insert(id);
}

Task<> FaultyBackend::write(Work work) {
  co_await read([&](sql::Connection& connection) { around_.store.sql.transact([&] { work(connection); }); });
}

Task<> FaultyBackend::read(Work work) {
  co_await travel_lossily();
  if (around_.sql_down) {
    throw Unavailable("the database is down");
  }
  ++around_.sql_calls;
  work(around_.store.sql);
  co_await travel_lossily();
}

}  // namespace serpentine::simulation
