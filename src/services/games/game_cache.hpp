#pragma once

#include <functional>
#include <unordered_map>

#include <serpentine/base/ids.hpp>
#include <serpentine/base/refusal.hpp>
#include <serpentine/services/games/game_reader.hpp>
#include <serpentine/services/games/live_game.hpp>
#include <serpentine/services/logs/set_aside.hpp>

namespace serpentine::services {

inline tl::unexpected<Refusal> no_such_game() {
  return refuse(Code::not_found, "There is no such game. Check the link.");
}

// Why a copy that has caught up has no state.
inline tl::unexpected<Refusal> why_missing(const LiveGame& game) {
  return game.damaged ? game_damaged() : no_such_game();
}

// Keeps this node's copies of games in step with their logs, and tells each game's followers what it learns.
class GameCache {
 public:
  using Games = std::unordered_map<GameId, GameHandle>;

  static constexpr Millis kUnfollowedLife = std::chrono::seconds{30};
  static constexpr std::ptrdiff_t kMaxUnfollowed = 5000;

  GameCache(Context& context, GameReader& reader) : context_(context), reader_(reader) {}

  // Called when who is seated or present may have changed.
  std::function<void(LiveGame&)> on_table_changed;

  // Called when the chances of winning may have changed, after the followers have heard why.
  std::function<void(LiveGame&)> on_position_changed;

  // Not yet loaded, if it is new here.
  GameHandle acquire(const GameId& id);
  GameHandle find(const GameId& id) const;
  const Games& games() const { return games_; }

  // The game as its log has it now.
  Task<Refusable<GameHandle>> current(const GameId& id);

  // The caller holds the game's mutex for these.
  Task<> catch_up(LiveGame& game);
  Task<> learn_names(LiveGame& game, const std::vector<table::Event>& events);
  void announce(LiveGame& game, const std::vector<table::Event>& stored, const std::vector<std::string>& lines);

  // Reads again each name that may be out of date, and sends a new snapshot where one was.
  Task<> refresh_names(std::function<bool(const LiveGame&, const UserId&)> may_be_stale);

  // The names that a deleted user gave to further seats.
  void forget_labels_of(const UserId& user);

  // After the archive has given the user's seats to another. Each copy goes once nobody follows it.
  void let_go_of_ended_games(const UserId& user);

  // Erases the text of boards whose authors, among these users or not yet checked, have been deleted.
  Task<> check_authors(const std::set<UserId>& changed);

  Message snapshot_message(const LiveGame& game) const;
  void evict_unused();

 private:
  Task<> read_log(LiveGame& game);
  void learn(LiveGame& game, const std::vector<User>& users, bool is_public) const;
  void share_layout(LiveGame& game);
  void start_over(LiveGame& game, const GameSlice& slice, const std::vector<table::Event>& events);

  Context& context_;
  GameReader& reader_;
  Games games_;
  std::unordered_map<std::string_view, std::shared_ptr<const Layout>> layouts_;  // By their own text.
};

}  // namespace serpentine::services
