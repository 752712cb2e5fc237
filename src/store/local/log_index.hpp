#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include <serpentine/store/live_log.hpp>

namespace serpentine::store {

// Logs in the order of a time at which each wants attention.
class Agenda {
 public:
  void set(const LogId& id, std::optional<Time> at);

  void make_all_due();

  // Those due, which are put off until `again`.
  std::vector<LogId> claim(Time now, Time again, int limit);

 private:
  std::set<std::pair<Time, LogId>> in_order_;
  std::unordered_map<LogId, Time> times_;
};

// Finds logs by code and by member.
class Listings {
 public:
  void set(const LogId& id, Listing listing);
  std::optional<LogId> find_code(const std::string& code) const;
  std::vector<LogId> logs_of(const UserId& member) const;

 private:
  std::unordered_map<LogId, Listing> listings_;
  std::unordered_map<std::string, LogId> by_code_;
  std::set<std::pair<UserId, LogId>> by_member_;
};

}  // namespace serpentine::store
