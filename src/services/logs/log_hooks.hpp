#pragma once

#include <span>

#include <serpentine/base/refusal.hpp>
#include <serpentine/store/live_log.hpp>

namespace serpentine::services {

template <class Log>
class Replica;

// A kind of log comes in two parts. `Log` is a struct of types and pure functions, for which games/game_log.hpp is the
// pattern. This class is the other part: what the kind does on a running node.
template <class Log>
class LogHooks {
 public:
  using Copy = Replica<Log>;
  using State = Log::State;
  using Events = std::vector<typename Log::Event>;

  virtual ~LogHooks() = default;

  // Does whatever has fallen due, and ends with a command that sets the next deadline.
  virtual Task<> meet_deadline(Copy& copy) = 0;

  // The rest run under the replica's lock, so they may start a command in the background but never await one.

  // Gathers the time and whatever else the pure decision needs. `state` includes the earlier commands of the batch.
  virtual Task<Refusable<Events>> decide(Copy& copy, const State& state, Log::Command& command) = 0;

  virtual std::optional<Time> deadline(const State& state, bool has_changed) const = 0;

  // Before events are applied, which is the time to look up what showing them needs. They may begin with the first.
  virtual Task<> prepare(Copy& copy, Events& events) = 0;

  // Only on the node that has appended. If the store did not answer, the append may have been stored or not.
  virtual void on_append(Copy& /*copy*/, const State& /*after*/, bool /*is_certain*/) {}

  // On every node, as each stored event is applied.
  virtual void on_event(Copy& /*copy*/, const Log::Event& /*event*/, const std::string& /*stored*/) {}

  // After those events. With none, the state has been replaced as a whole, or is gone.
  virtual void on_change(Copy& copy, std::span<const typename Log::Event> events) = 0;
};

}  // namespace serpentine::services
