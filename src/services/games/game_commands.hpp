#pragma once

#include <serpentine/services/boards/forecasts.hpp>
#include <serpentine/services/games/game_cache.hpp>
#include <serpentine/services/logs/uptime.hpp>
#include <serpentine/table/decide.hpp>

namespace serpentine::services {

store::Listing listing_of(const table::State& state);
store::NewLog new_log(const table::Decision& opening, const ServerSeed& seed, const table::Pace& pace);

// Carries out commands: decide, store, and only then tell. Every call may throw Unavailable.
class GameCommands {
 public:
  static constexpr int kMaxAttempts = 16;

  GameCommands(Context& context, GameCache& cache, GameReader& reader, Uptime& uptime, Forecasts& forecasts)
      : context_(context), cache_(cache), reader_(reader), uptime_(uptime), forecasts_(forecasts) {}

  // Gives the snapshot after the command.
  Task<Refusable<std::string>> execute(GameId id, table::Command command);

  // For a Roll or a Choose. The player hears of the throw or the move whether or not it follows the game.
  Task<Refusable<void>> play(GameId id, table::Command command, Follower& player);

  // The turn's deadline, if a slow store has put it back from the one that the log gives.
  std::optional<Time> postponed_deadline(const GameId& id) const;

  Task<> meet_deadline(GameHandle game);

  // Records who is connected, and does whatever has fallen due. The caller holds the game's mutex.
  Task<> review_locked(LiveGame& game);

 private:
  struct Outcome {
    std::optional<Version> repeat_of;
    std::vector<table::Event> events;
  };

  Millis store_delay_in_turn(const table::State& state) const;
  table::Pace pace_for(const table::State& state) const;
  Task<Refusable<Outcome>> carry_out(LiveGame& game, table::Command command);
  Task<Refusable<Outcome>> decide_and_commit(LiveGame& game, table::Command command);
  Task<bool> commit(LiveGame& game, const table::Decision& decision);
  Task<Message> original_move(const LiveGame& game, Version version);

  Context& context_;
  GameCache& cache_;
  GameReader& reader_;
  Uptime& uptime_;
  Forecasts& forecasts_;
};

}  // namespace serpentine::services
