#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <serpentine/async/task.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::store {

using LogId = std::string;

// Changes whenever the store may be another, such as a restored one, so that copies of its logs are read afresh.
using Epoch = std::string;

// How a log can be found other than by its id.
struct Listing {
  std::string code;  // Empty: none. An append can give a code up but not take one.
  std::vector<UserId> members;

  bool operator==(const Listing&) const = default;
};

struct NewLog {
  LogId id;
  std::string secret;
  std::vector<std::string> events;  // One line each.
  Listing listing;
  std::optional<Time> deadline;
};

enum class Creation { created, exists, code_taken };

struct Append {
  LogId id;
  Epoch epoch;
  Version expected_version = 0;
  std::vector<std::string> events;  // With none, only the deadline is set.
  std::optional<Time> deadline;
  std::optional<Listing> listing;  // None: unchanged.
  bool closes = false;             // Queues the log for the archive.
};

struct Slice {
  Epoch epoch;
  Version version = 0;  // Of the whole log; 0 if there is none.
  std::string secret;
  std::vector<std::string> events;
};

struct Heads {
  Epoch epoch;
  std::vector<Version> versions;
};

struct DueLogs {
  std::vector<LogId> ids;
  Time serving_since;  // The end of the last time in which no node was asking.
};

struct ClosedLog {
  LogId id;
  std::string receipt;
};

constexpr int kAllEvents = std::numeric_limits<int>::max();

// A claim on a deadline or a closed log lapses after this, in case the claimant has died.
constexpr Millis kDeadlineClaim{1000};
constexpr Millis kArchiveClaim{5000};

// Nobody asking for due logs for this long counts as an outage.
constexpr Millis kOutageGap{2000};

// Versioned logs of events: the truth about everything that is under way. No call shows anything that one
// failure could take back. Any call may throw Unavailable, and may then have taken effect or not.
class LiveLog {
 public:
  virtual ~LiveLog() = default;

  virtual Task<Creation> create(NewLog log) = 0;

  // All or nothing. False if the version or the epoch is not the expected one.
  virtual Task<bool> append(Append append) = 0;

  // The one change to what has been stored, for erasing a deleted user's words. Nobody is notified.
  virtual Task<> replace_first(LogId id, std::string event) = 0;

  virtual Task<Slice> read(LogId id, Version after, int limit) = 0;
  virtual Task<Heads> heads(std::vector<LogId> ids) = 0;
  virtual Task<std::optional<LogId>> find_code(std::string code) = 0;
  virtual Task<std::vector<LogId>> logs_of(UserId member) = 0;

  // Logs whose deadline has come, and those whose followers were lost with their node.
  virtual Task<DueLogs> claim_due(Time now, int limit) = 0;

  virtual Task<std::vector<ClosedLog>> claim_closed(Time now, int limit) = 0;

  // Lets go of logs that the archive now holds.
  virtual Task<> forget(std::vector<ClosedLog> logs) = 0;
};

}  // namespace serpentine::store
