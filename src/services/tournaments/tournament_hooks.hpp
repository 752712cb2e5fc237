#pragma once

#include <serpentine/services/tournaments/round_runner.hpp>

namespace serpentine::services {

// Gives a tournament's decisions their time and secret, and hands its deadlines to the round runner.
class TournamentHooks final : public LogHooks<TournamentLog> {
 public:
  TournamentHooks(Context& context, RoundRunner& round_runner) : context_(context), round_runner_(round_runner) {}

  Task<> meet_deadline(LiveTournament& copy) override;
  Task<Refusable<Events>> decide(LiveTournament& copy, const State& state, tournament::Command& command) override;
  std::optional<Time> deadline(const State& state, bool has_changed) const override;
  Task<> prepare(LiveTournament& copy, Events& events) override;
  void on_change(LiveTournament& copy, std::span<const tournament::Event> events) override;

 private:
  Context& context_;
  RoundRunner& round_runner_;
};

}  // namespace serpentine::services
