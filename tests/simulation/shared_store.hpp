#pragma once

#include <deque>
#include <set>

#include <serpentine/store/local/log_index.hpp>
#include <serpentine/store/notifications.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>

#include "clock.hpp"

namespace serpentine::simulation {

// What the nodes share. Every call is atomic and sound; a node's link to it is what goes wrong.
class SharedStore {
 public:
  explicit SharedStore(Clock& clock);

  store::Creation create(const store::NewLog& log);
  bool append(const store::Append& append);
  store::Slice read(const store::LogId& id, Version after, int limit) const;
  store::Heads heads(const std::vector<store::LogId>& ids) const;
  store::DueLogs claim_due(int limit);
  std::vector<store::ClosedLog> claim_closed(int limit);
  void replace_first(const store::LogId& id, const std::string& event);
  void forget(const std::vector<store::ClosedLog>& logs);
  const store::Listings& listings() const { return primary_.listings; }
  bool empty() const { return primary_.logs.empty(); }
  std::string last_events() const;

  void set_present(int node, const GameId& game, const UserId& user, bool present);
  std::vector<UserId> connected(const GameId& game) const;
  void drop_leases_of(int node);

  // A point in the primary's history.
  struct Mark {
    store::Epoch epoch;
    std::size_t changes = 0;
  };

  Mark mark() const { return {epoch_, replicated_ + unreplicated_.size()}; }
  // False if that primary has gone.
  bool replicate_up_to(const Mark& mark);
  // Begins an epoch with what the replica has, and some of what was on its way. Gives the number of changes lost.
  std::size_t fail_over(Chance& chance);

  std::function<void(const store::Appended&)> publish;
  store::SqliteConnection sql{":memory:", store::SqliteConnection::Access::create_and_write};

 private:
  struct Log {
    std::string secret;
    std::vector<std::string> events;
  };

  struct Data {
    std::map<store::LogId, Log> logs;
    store::Listings listings;
    store::Agenda deadlines;
    store::Agenda woken;
    store::Agenda closed;
  };

  void change(std::function<void(Data&)> action);

  Clock& clock_;
  Data primary_;
  Data replica_;
  std::deque<std::function<void(Data&)>> unreplicated_;
  std::size_t replicated_ = 0;
  store::Epoch epoch_ = "e";
  std::set<std::tuple<GameId, UserId, int>> leases_;
  Time last_asked_;
  Time serving_since_;
};

}  // namespace serpentine::simulation
