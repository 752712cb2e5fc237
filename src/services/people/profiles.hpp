#pragma once

#include <serpentine/services/people/friends.hpp>
#include <serpentine/store/sql/past_games.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::services {

struct Profile {
  User user;
  Time since;
  lobby::Rating rating;
  std::vector<store::ratings::Change> rating_history;
  store::past_games::Totals classic;
  store::past_games::Totals power_ups;
  std::optional<Relation> relation;
  bool muted = false;
};

struct HistoryPage {
  std::vector<store::past_games::Game> games;
  bool has_more = false;
};

// What may be seen of users and their ended games. The viewer is empty for someone who has not signed in.
class Profiles {
 public:
  static constexpr int kRatingsCharted = 200;
  static constexpr int kGamesPerPage = 20;
  static constexpr int kLeaders = 100;

  explicit Profiles(Context& context) : context_(context) {}

  Task<Refusable<Profile>> profile(UserId user, UserId viewer);
  Task<Refusable<HistoryPage>> history(UserId user, UserId viewer, store::past_games::Cursor before);
  Task<std::vector<store::ratings::Standing>> leaderboard();
  Task<std::vector<store::ratings::Change>> rating_changes(GameId game);

 private:
  Context& context_;
};

}  // namespace serpentine::services
