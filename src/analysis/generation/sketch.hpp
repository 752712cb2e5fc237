#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/analysis/budget.hpp>
#include <serpentine/analysis/generation/looks.hpp>
#include <serpentine/analysis/random_stream.hpp>

namespace serpentine::generation {

enum class Kind { ladder, snake };

// Both ends included.
struct Span {
  int least = 0;
  int most = 0;
};

int pick(RandomStream& random, Span span);

// How many cells a jump may cover.
Span lengths_of(Kind kind, const Board& blank);

// The snakes and ladders of a board in the making. They are always strict, of a fitting length, and never flat.
// A change gives false if it found no place, and the sketch is then to be thrown away.
class Sketch {
 public:
  // `blank` is the board without jumps. All three must outlive the sketch and its copies.
  Sketch(const Board& blank, RandomStream& random, Budget& budget)
      : blank_(&blank), random_(&random), budget_(&budget) {}

  int count(Kind kind) const;
  int jumps() const { return static_cast<int>(strokes_.size()); }

  // At the best-looking of `choices` random places.
  bool add(Kind kind, int choices);
  bool move_any(int choices);

  void remove_any(Kind kind);

  // Shifts one or both ends of a jump a little, for a small change in the game's length.
  bool nudge_any();

  // Gives every jump the chance of a better-looking place, now that the others are there.
  void tidy(int choices);

  Board board(std::string name = "") const;

 private:
  std::optional<Stroke> stroke_between(Kind kind, int from, int to) const;
  std::optional<Stroke> best_place(Kind kind, int choices);
  std::int64_t ugliness_of(const Stroke& stroke) const;
  Stroke take(int index);

  const Board* blank_;
  RandomStream* random_;
  Budget* budget_;
  std::vector<Stroke> strokes_;
};

}  // namespace serpentine::generation
