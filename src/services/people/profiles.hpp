#pragma once

#include <serpentine/services/context.hpp>
#include <serpentine/store/sql/profiles.hpp>

namespace serpentine::services {

using store::profiles::HistoryPage;
using store::profiles::Profile;

// Users and their ended games, with strangers' names filtered. The viewer is empty for someone who has not signed in.
class Profiles {
 public:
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
