#pragma once

#include <queue>
#include <span>

#include <serpentine/store/live_log.hpp>
#include <serpentine/store/local/log_index.hpp>
#include <serpentine/store/sql/database.hpp>

namespace serpentine::store {

// The live logs of a server that runs alone. Events go to disk; the indexes are in memory, and follow each commit.
class Journal final : public LiveLog {
 public:
  explicit Journal(sql::Database& database);

  // Every log is due at once: its followers went with the last run, and its deadline follows from its events.
  Task<> load();

  Task<Creation> create(NewLog log) override;
  Task<bool> append(Append append) override;
  Task<> replace_first(LogId id, std::string event) override;
  Task<Slice> read(LogId id, Version after, int limit) override;
  Task<Heads> heads(std::vector<LogId> ids) override;
  Task<std::optional<LogId>> find_code(std::string code) override;
  Task<std::vector<LogId>> logs_of(UserId member) override;
  Task<DueLogs> claim_due(Time now, int limit) override;
  Task<std::vector<ClosedLog>> claim_closed(Time now, int limit) override;
  Task<> forget(std::vector<ClosedLog> logs) override;

 private:
  using Entries = std::vector<std::int64_t>;

  struct Head {
    std::string secret;
    Entries entries;  // The row of each event. Empty while the log is being created or swept away.
    bool writing = false;
  };

  // Appends the events, and does `also` in the same transaction.
  Task<> write(const LogId& id, const std::vector<std::string>& events, sql::Database::Work also);

  void bury(const LogId& id, std::span<const std::int64_t> entries);
  Task<> sweep();

  sql::Database& database_;
  Epoch epoch_;  // New in each run, since the file may have been restored from a backup.
  std::unordered_map<LogId, Head> heads_;
  std::int64_t last_entry_ = 0;
  std::size_t live_entries_ = 0;
  std::priority_queue<std::int64_t, Entries, std::greater<>> dead_entries_;
  std::map<std::int64_t, LogId> dead_logs_;  // By last row. The id stays taken until that has been deleted.
  bool sweeping_ = false;
  Listings listings_;
  Agenda deadlines_;
  Agenda closed_;
  Time last_asked_;
  Time serving_since_;
};

}  // namespace serpentine::store
