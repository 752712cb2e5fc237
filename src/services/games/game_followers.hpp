#pragma once

#include <serpentine/services/games/game_commands.hpp>
#include <serpentine/services/games/live_chances.hpp>
#include <serpentine/services/people/user_sockets.hpp>

namespace serpentine::services {

// Who follows which game on this node. It keeps them up to date, and reports the players among them as present.
class GameFollowers final : public store::Notifications::Listener {
 public:
  static constexpr Millis kCheckInterval{2000};

  GameFollowers(Context& context, GameCache& cache, GameCommands& game_commands, LiveChances& live_chances,
                UserSockets& user_sockets);
  ~GameFollowers() override;

  // Sends a snapshot, and from then on every event. Harmless twice. Gives the snapshot's size.
  Task<Refusable<std::size_t>> watch(GameId id, Follower& follower);
  void unwatch(const GameId& id, Follower& follower);

  // The last version that the game's followers were told of.
  Version announced_version(const GameId& id) const;

  // Makes up for lost notifications and failed reviews.
  Task<> check_all();

  void on_appended(store::Appended appended) override;
  void on_notice(const store::LogId& id, const std::string& notice) override;

 private:
  void report_presence(LiveGame& game);
  void queue_review(LiveGame& game);
  Task<> run_queued_review(GameHandle game);
  Task<> take_in(GameHandle game, store::Appended appended);
  Task<> catch_up(GameHandle game);

  Context& context_;
  GameCache& cache_;
  GameCommands& commands_;
  LiveChances& chances_;
  UserSockets& user_sockets_;
};

}  // namespace serpentine::services
