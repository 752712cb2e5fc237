#pragma once

#include <serpentine/services/commentator.hpp>
#include <serpentine/services/referee.hpp>
#include <serpentine/services/switchboard.hpp>

namespace serpentine::services {

// Who follows which game on this node. It keeps them up to date, and reports the players among them as present.
class Audience final : public store::Notifications::Listener {
 public:
  static constexpr Millis kCheckInterval{2000};

  Audience(Context& context, GameCache& cache, Referee& referee, Commentator& commentator, Switchboard& switchboard);
  ~Audience() override;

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
  Referee& referee_;
  Commentator& commentator_;
  Switchboard& switchboard_;
};

}  // namespace serpentine::services
