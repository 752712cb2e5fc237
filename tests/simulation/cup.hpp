#pragma once

#include <serpentine/tournament/state.hpp>

#include "player.hpp"
#include "recording_follower.hpp"

namespace serpentine::simulation {

// A tournament in the storm: its organiser, its entrants, and the check of what came of it.
class Cup {
 public:
  explicit Cup(World& world) : world_(world) {}

  Task<> open();
  void begin();
  Task<> judge(sql::Database& database);

 private:
  struct Person {
    UserId user;
    std::string token;
  };

  Task<Person> new_guest();
  Task<> order(std::string action, boost::json::object body = {});
  Task<> meddle();
  Task<> keep_projectors();
  Task<> judge_projectors(Version revision);
  Task<> attend(Person person);
  Task<> judge_round(const tournament::State& state, int round, store::Archive& archive);

  World& world_;
  std::map<Node*, RecordingFollower> projectors_;
  TournamentId id_;
  std::string organiser_;
  std::vector<Person> people_;
  std::list<Player> players_;
  std::map<std::pair<UserId, int>, std::set<GameId>> games_offered_;  // By user and round.
};

}  // namespace serpentine::simulation
