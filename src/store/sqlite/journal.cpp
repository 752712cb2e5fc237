#include <algorithm>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/sqlite/journal.hpp>

namespace serpentine::store {
namespace {

// A game's rows lie a page apart among those of all other games, so deleting them at once would rewrite a page for
// each. In a large journal they wait until their neighbours are dead too, and go oldest first.
constexpr std::size_t kSmallJournal = 20'000;
constexpr std::size_t kRowsPerSweep = 500;

}  // namespace

Journal::Journal(sql::Database& database) : database_(database), epoch_(random_hex(8)) {}

Task<> Journal::load() {
  for (const sql::Row& row : co_await database_.select("SELECT id, secret, code, members, closed FROM live_logs", {})) {
    const LogId& id = row[0].text();
    heads_[id].secret = row[1].text();
    listings_.set(id, {row[2].text(), split_lines(row[3].text())});
    (row[4].integer() != 0 ? closed_ : deadlines_).set(id, Time{});
  }
  constexpr int kRowsPerPage = 50'000;
  std::unordered_map<LogId, Entries> forgotten;
  for (sql::Rows page(1); !page.empty();) {
    page = co_await database_.select("SELECT entry, log_id FROM journal WHERE entry > $1 ORDER BY entry LIMIT $2",
                                     {last_entry_, kRowsPerPage});
    for (const sql::Row& row : page) {
      last_entry_ = row[0].integer();
      const auto head = heads_.find(row[1].text());
      (head == heads_.end() ? forgotten[row[1].text()] : head->second.entries).push_back(last_entry_);
      ++live_entries_;
    }
  }
  for (const auto& [id, entries] : forgotten) {
    bury(id, entries);
  }
}

Task<> Journal::write(const LogId& id, const std::vector<std::string>& events, sql::Database::Work also) {
  const std::int64_t first = std::exchange(last_entry_, last_entry_ + std::ssize(events)) + 1;
  Head& head = heads_.at(id);
  head.writing = true;
  const OnExit written([&] { head.writing = false; });
  co_await database_.write([&](sql::Connection& connection) {
    static const std::string insert = "INSERT INTO journal (entry, log_id, event) VALUES ($1, $2, $3)";
    for (std::int64_t entry = first; const std::string& event : events) {
      connection.query(insert, {entry++, id, event});
    }
    also(connection);
  });
  for (std::int64_t entry = first; entry < first + std::ssize(events); ++entry) {
    head.entries.push_back(entry);
  }
  live_entries_ += events.size();
}

Task<Creation> Journal::create(NewLog log) {
  if (heads_.contains(log.id)) {
    co_return Creation::exists;
  }
  if (listings_.find_code(log.listing.code)) {
    co_return Creation::code_taken;
  }
  heads_[log.id].secret = log.secret;
  listings_.set(log.id, log.listing);
  try {
    co_await write(log.id, log.events, [&](sql::Connection& connection) {
      connection.query("INSERT INTO live_logs (id, secret, code, members) VALUES ($1, $2, $3, $4)",
                       {log.id, log.secret, log.listing.code, join_lines(log.listing.members)});
    });
  } catch (...) {
    heads_.erase(log.id);
    listings_.set(log.id, {});
    throw;
  }
  deadlines_.set(log.id, log.deadline);
  co_return Creation::created;
}

Task<bool> Journal::append(Append append) {
  const auto head = heads_.find(append.id);
  if (append.epoch != epoch_ || head == heads_.end() || head->second.writing || append.expected_version == 0 ||
      std::ssize(head->second.entries) != append.expected_version) {
    co_return false;
  }
  if (!append.events.empty() || append.listing) {
    co_await write(append.id, append.events, [&](sql::Connection& connection) {
      if (append.listing) {
        connection.query("UPDATE live_logs SET code = $1, members = $2 WHERE id = $3",
                         {append.listing->code, join_lines(append.listing->members), append.id});
      }
      if (append.closes) {
        connection.query("UPDATE live_logs SET closed = 1 WHERE id = $1", {append.id});
      }
    });
    if (append.listing) {
      listings_.set(append.id, *append.listing);
    }
    if (append.closes) {
      closed_.set(append.id, Time{});
    }
  }
  deadlines_.set(append.id, append.deadline);
  co_return true;
}

Task<> Journal::replace_first(LogId id, std::string event) {
  const auto head = heads_.find(id);
  if (head == heads_.end() || head->second.entries.empty()) {
    co_return;
  }
  const std::int64_t entry = head->second.entries.front();
  co_await database_.write([&](sql::Connection& connection) {
    connection.query("UPDATE journal SET event = $1 WHERE entry = $2", {event, entry});
  });
}

Task<Slice> Journal::read(LogId id, Version after, int limit) {
  const auto head = heads_.find(id);
  if (head == heads_.end()) {
    co_return Slice{.epoch = epoch_};
  }
  const Entries& all = head->second.entries;
  Slice slice{.epoch = epoch_, .version = std::ssize(all), .secret = head->second.secret};
  if (after >= slice.version) {
    co_return slice;
  }
  const Entries wanted(all.begin() + after, all.begin() + std::min(slice.version, after + limit));
  co_await database_.read([&](sql::Connection& connection) {
    for (const std::int64_t entry : wanted) {
      for (const sql::Row& row :
           connection.query("SELECT event FROM journal WHERE entry = $1 AND log_id = $2", {entry, id})) {
        slice.events.push_back(row[0].text());
      }
    }
  });
  // Rows go missing only if the log was forgotten meanwhile.
  co_return slice.events.size() == wanted.size() ? slice : Slice{.epoch = epoch_};
}

Task<Heads> Journal::heads(std::vector<LogId> ids) {
  Heads found{.epoch = epoch_};
  for (const LogId& id : ids) {
    const auto head = heads_.find(id);
    found.versions.push_back(head == heads_.end() ? 0 : std::ssize(head->second.entries));
  }
  co_return found;
}

Task<std::optional<LogId>> Journal::find_code(std::string code) {
  co_return listings_.find_code(code);
}

Task<std::vector<LogId>> Journal::logs_of(UserId member) {
  co_return listings_.logs_of(member);
}

Task<DueLogs> Journal::claim_due(Time now, int limit) {
  const Millis gap = now - std::exchange(last_asked_, now);
  if (std::chrono::abs(gap) > kOutageGap) {
    serving_since_ = now;
  }
  // The clock has been set back, so every time that is kept here is wrong.
  if (gap < -kOutageGap) {
    deadlines_.make_all_due();
    closed_.make_all_due();
  }
  co_return DueLogs{deadlines_.claim(now, now + kDeadlineClaim, limit), serving_since_};
}

Task<std::vector<ClosedLog>> Journal::claim_closed(Time now, int limit) {
  std::vector<ClosedLog> logs;
  for (LogId& id : closed_.claim(now, now + kArchiveClaim, limit)) {
    logs.push_back({.id = std::move(id)});
  }
  co_return logs;
}

Task<> Journal::forget(std::vector<ClosedLog> logs) {
  co_await database_.write([&](sql::Connection& connection) {
    for (const ClosedLog& log : logs) {
      connection.query("DELETE FROM live_logs WHERE id = $1", {log.id});
    }
  });
  for (const ClosedLog& log : logs) {
    if (const auto head = heads_.find(log.id); head != heads_.end() && !head->second.entries.empty()) {
      bury(log.id, std::exchange(head->second.entries, {}));
    }
    listings_.set(log.id, {});
    deadlines_.set(log.id, std::nullopt);
    closed_.set(log.id, std::nullopt);
  }
  co_await sweep();
}

void Journal::bury(const LogId& id, std::span<const std::int64_t> entries) {
  heads_[id].secret.clear();
  live_entries_ -= entries.size();
  dead_logs_.emplace(entries.back(), id);
  for (const std::int64_t entry : entries) {
    dead_entries_.push(entry);
  }
}

Task<> Journal::sweep() {
  if (std::exchange(sweeping_, true)) {
    co_return;
  }
  Entries doomed;
  const OnExit done([&] {
    sweeping_ = false;
    std::ranges::for_each(doomed, [&](std::int64_t entry) { dead_entries_.push(entry); });
  });
  while (live_entries_ < kSmallJournal ? !dead_entries_.empty() : dead_entries_.size() > live_entries_) {
    for (; doomed.size() < kRowsPerSweep && !dead_entries_.empty(); dead_entries_.pop()) {
      doomed.push_back(dead_entries_.top());
    }
    co_await database_.write([&](sql::Connection& connection) {
      for (const std::int64_t entry : doomed) {
        connection.query("DELETE FROM journal WHERE entry = $1", {entry});
      }
    });
    for (const std::int64_t entry : std::exchange(doomed, {})) {
      if (const auto swept = dead_logs_.extract(entry)) {
        heads_.erase(swept.mapped());
      }
    }
  }
}

}  // namespace serpentine::store
