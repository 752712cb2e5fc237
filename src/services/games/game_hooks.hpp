#pragma once

#include <serpentine/services/games/live_chances.hpp>
#include <serpentine/services/people/user_sockets.hpp>

namespace serpentine::services {

// Gives a game's decisions their time and chance, and tells its followers and players what has happened.
class GameHooks final : public LogHooks<GameLog> {
 public:
  GameHooks(Context& context, Forecasts& forecasts, UserSockets& user_sockets)
      : context_(context), forecasts_(forecasts), user_sockets_(user_sockets) {}

  Task<> meet_deadline(LiveGame& game) override;
  Task<Refusable<Events>> decide(LiveGame& game, const State& state, table::Command& command) override;
  std::optional<Time> deadline(const State& state, bool has_changed) const override;
  Task<> prepare(LiveGame& game, Events& events) override;
  void on_append(LiveGame& game, const State& after, bool is_certain) override;
  void on_event(LiveGame& game, const table::Event& event, const std::string& stored) override;
  void on_change(LiveGame& game, std::span<const table::Event> events) override;

 private:
  table::Pace pace_for(const State& state) const;

  Context& context_;
  Forecasts& forecasts_;
  UserSockets& user_sockets_;
  Layouts layouts_;
};

// By how much a slow store has put back the end of the turn.
Millis store_delay_in_turn(const Context& context, const table::State& state);

}  // namespace serpentine::services
