#pragma once

#include <serpentine/store/sql/friendships.hpp>
#include <serpentine/store/sql/past_games.hpp>
#include <serpentine/store/sql/ratings.hpp>

// What a viewer may see of a user, who is not found if banned. The viewer is empty for someone who has not signed in.
namespace serpentine::store::profiles {

constexpr int kRatingsCharted = 200;
constexpr int kGamesPerPage = 20;

struct Profile {
  User user;
  Time since;
  lobby::Rating rating;
  std::vector<ratings::Change> rating_history;
  past_games::Totals classic;
  past_games::Totals power_ups;
  std::optional<friendships::Relation> relation;
  bool muted = false;
};

struct HistoryPage {
  std::vector<past_games::Game> games;
  bool has_more = false;
};

Refusable<Profile> read(sql::Connection& connection, const UserId& user, const UserId& viewer);
Refusable<HistoryPage> history(sql::Connection& connection, const UserId& user, const UserId& viewer,
                               const past_games::Cursor& before);

}  // namespace serpentine::store::profiles
