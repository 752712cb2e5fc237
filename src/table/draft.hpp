#pragma once

#include <serpentine/table/decide.hpp>

namespace serpentine::table {

// Joining, seeds and pauses can be repeated at will; this keeps a log from growing without end.
constexpr Version kMaxEventsBesideMoves = 10'000;

// A decision being built. Each event is applied as it is added, so the next step sees its effect.
class Draft {
 public:
  Draft(const State& state, const World& world) : decision_{.state = state}, world_(world) {}

  const State& state() const { return decision_.state; }
  const World& world() const { return world_; }

  void add(Happening what);
  void end(EndReason reason);
  Refusable<void> require_seated(const UserId& user) const;
  Refusable<void> require_host(const UserId& user) const;
  Refusable<void> require_private() const;
  Refusable<void> require_private_host(const UserId& user) const;
  Refusable<void> require_room_in_log() const;

  Decision finish() && { return std::move(decision_); }

 private:
  Decision decision_;
  World world_;
};

}  // namespace serpentine::table
