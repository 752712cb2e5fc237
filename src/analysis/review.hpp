#pragma once

#include <vector>

#include <serpentine/analysis/forecaster.hpp>

// What decided a game. Every figure is a chance of winning, or a change in one.
namespace serpentine {

struct RatedOption {
  Choice item{};
  int to = 0;
  double chance = 0;  // The mover's.
};

struct ReviewedChoice {
  int turn = 0;
  int seat = 0;
  Choice item{};
  Choice best{};    // The same as `item` if nothing was better.
  double cost = 0;  // Against the best.
  double gain = 0;  // Against the throw as it fell.
  std::vector<RatedOption> options{};
};

enum class Cause { dice, choice };

struct TurningPoint {
  int turn = 0;
  int seat = 0;
  double swing = 0;  // For the mover.
  Cause cause = Cause::dice;
};

// start + dice + choices + others = result. Each throw counts as if it had been put to its best use, so fair dice give
// a player nothing on average, however well or badly they choose.
struct PlayerReview {
  double start = 0;
  double dice = 0;     // Everyone's throws, and the items drawn.
  double choices = 0;  // The player's own against the best, so never above 0.
  double others = 0;   // Mistakes that were not the player's own, and anyone's leaving.
  double result = 0;

  double gained = 0;  // By the player's choices, against taking every throw as it fell.
  int decisions = 0;
  int best_choices = 0;
};

struct GameReview {
  bool exact = false;
  std::vector<std::vector<double>> chances{};  // By seat: before each turn, and then at the end.
  std::vector<TurningPoint> turning_points{};  // The largest swings, in the order of play.
  std::vector<PlayerReview> players{};
  std::vector<ReviewedChoice> choices{};  // Until somebody has won. None on a board too large to solve.
};

// Whether a turn's choice was the player's own, or was made for them, as by a clock.
enum class Chooser { player, somebody_else };

// Is told a game from its start. A call that the rules refuse throws InvalidInput and changes nothing.
class Reviewer {
 public:
  Reviewer(const Forecaster& forecaster, int players, int first_seat = 0);

  void add_turn(const TurnResult& turn, Chooser chooser = Chooser::player);
  void add_departure(int seat);

  // For a game that is not over, the result is the chances as they stand.
  GameReview review() const;

 private:
  // By seat, what the choice in this turn changed against the best one.
  std::vector<double> rate_choice(const TurnResult& turn, Chooser chooser);

  Forecaster forecaster_;
  GameState game_;
  GameReview review_;
};

}  // namespace serpentine
