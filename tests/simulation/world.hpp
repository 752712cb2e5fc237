#pragma once

#include <list>

#include "node.hpp"
#include "witness.hpp"

namespace serpentine::simulation {

class Cup;
class Player;

enum class Programme { games, tournament };

// One seeded run: a few nodes and games, a storm of faults, and then calm in which every game must end.
class World : public Surroundings {
 public:
  World(std::uint64_t seed, Programme programme);
  ~World();

  void run();

  Node* any_serving_node();

  // One try, on any node. Gives the body of a 200.
  Task<std::optional<boost::json::value>> request(std::string method, std::string path, std::string token,
                                                  boost::json::object body = {});
  Task<boost::json::value> insist(std::string path, std::string token, boost::json::object body);

  Witness witness;

  void fail_over();
  TaskGroup tasks;
  bool over = false;

 private:
  Task<> direct();
  Task<> start_node(Millis delay);
  Task<> host_game();
  Task<> match_game();
  void add_tabs(const GameId& game, const boost::json::value& guest, bool wants_chances);
  Task<> storm();
  Task<> keep_failing_over();
  Task<> judge();
  void crash(Node& node, Millis downtime);

  std::list<Node> nodes_;
  std::list<Player> players_;
  std::vector<GameId> games_;
  std::unique_ptr<Cup> cup_;
};

}  // namespace serpentine::simulation
