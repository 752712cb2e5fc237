#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include <boost/json/value.hpp>

#include <serpentine/store/sql/archive.hpp>

namespace serpentine::simulation {

// What a client believes of its game.
struct View {
  Version version = 0;
  std::string status;
  int turn = 0;
  std::optional<int> next_seat;
  std::vector<int> positions;
};

// Sees all that the servers say, whether or not it arrives, and holds the archive against it afterwards.
class Witness {
 public:
  void saw_message(const std::string& text, const boost::json::value& message);
  void saw_record(const boost::json::value& record, Time now);

  void check_game(const GameId& id, const store::StoredGame& stored, const std::set<UserId>& diligent_users);
  void check_ratings(const store::StoredGame& stored, sql::Connection& connection);
  void check_view(const GameId& id, const View& view);
  void object(std::string problem) { problems.push_back(std::move(problem)); }

  std::vector<std::string> problems;
  std::map<std::string, int> seen;  // How often each kind of thing happened, to show what a run covered.
  std::size_t fingerprint = 0;      // Of every message, in order.

 private:
  struct Game {
    std::vector<boost::json::value> moves;
    std::string all_messages;
    std::optional<boost::json::value> revealed;
    Time revealed_at = Time::max();
    View last;
  };

  void check_announcements(const Game& game, const table::History& history);
  void check_log(const table::History& history, const std::set<UserId>& diligent_users);
  void check_choices(const table::History& history);
  void check_choice(const table::Thrown* thrown, const table::Moved& moved);

  std::map<GameId, Game> games_;
};

}  // namespace serpentine::simulation
