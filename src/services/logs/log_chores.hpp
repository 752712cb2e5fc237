#pragma once

#include <set>

#include <serpentine/services/logs/replicas.hpp>

namespace serpentine::services {

// The background work on logs of every kind. Each node does all of it, and the store makes each thing happen once.
class LogChores {
 public:
  static constexpr Millis kDeadlineInterval{50};
  static constexpr Millis kArchiveInterval{200};
  static constexpr Millis kCheckInterval{2000};

  LogChores(Context& context, std::vector<AnyReplicas*> kinds) : context_(context), kinds_(std::move(kinds)) {}

  Task<> meet_deadlines();
  Task<> archive_closed();
  Task<> check_copies();

  // Reads each log that any node has set aside, so that no node plays on from memory, and again now and then, so that
  // one which the operator has mended comes back.
  Task<> reread_damaged();

  void hear(store::Appended appended);

 private:
  AnyReplicas& replicas_of(const store::LogName& name) const;
  Task<> meet_deadline(store::LogId log, store::LogName name);
  void report_clock_step(Time now);

  Context& context_;
  std::vector<AnyReplicas*> kinds_;
  std::multiset<store::LogId> meeting_deadlines_;
  std::map<store::LogId, Millis> damaged_read_at_;
  std::optional<Time> clock_origin_;
};

}  // namespace serpentine::services
