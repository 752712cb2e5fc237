#pragma once

#include <memory>

#include "world.hpp"

namespace serpentine::simulation {

enum class Habit {
  diligent,   // Rolls promptly and always comes back, so must never forfeit.
  dozes,      // Stays connected, and mostly lets the clock throw.
  wanders,    // Drops out for a while, now and then.
  walks_off,  // Drops out for good.
  resigns,
};

class Link;

// One browser tab, following the protocol as docs/api.md gives it, on a network that drops, repeats and delays.
class Player {
 public:
  static constexpr Millis kTimeToConverge = std::chrono::seconds{12};

  Player(World& world, GameId game_id, UserId user_id, std::string token, Habit its_habit)
      : game(std::move(game_id)), user(std::move(user_id)), habit(its_habit), world_(world), token_(std::move(token)) {}

  Task<> live();
  void receive(const Link& from, const boost::json::value& message);

  const GameId game;
  const UserId user;
  const Habit habit;
  View view;
  bool gone = false;
  bool wants_chances = false;

 private:
  Task<> connect();
  void disconnect();
  Task<> follow_habit();
  void take_turn();
  void take_table(const boost::json::value& table);
  void take_event(const boost::json::value& event);
  Task<> fetch_record();

  World& world_;
  std::string token_;
  std::shared_ptr<Link> link_;
  std::vector<bool> my_seats_;
  bool out_of_step_ = true;
  Time asked_at_;

  boost::json::array options_;  // Of the throw that waits for a choice.

  Version acted_at_version_ = 0;
  Time acted_at_;
  std::vector<std::string> request_ids_;
};

}  // namespace serpentine::simulation
