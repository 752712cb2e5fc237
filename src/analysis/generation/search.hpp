#pragma once

#include <optional>
#include <vector>

#include <serpentine/analysis/generation/counts.hpp>
#include <serpentine/analysis/generation/gauge.hpp>

namespace serpentine::generation {

struct Trial {
  Sketch sketch;
  double solo_turns = 0;
  Length length{};
};

// Looks for a board of a wanted length. It places jumps where they look best, and then keeps the small changes that
// bring the length closer. Any call may throw OverBudget.
class Search {
 public:
  // Keeps the references.
  Search(const Board& blank, const Counts& counts, std::uint64_t seed, Gauge& gauge, Budget& budget);

  // Empty if none of `starts` fresh starts leads there, or the first few all end far from it.
  std::optional<Trial> find(TurnRange wanted, int starts);

  // After find() has failed, goes on from the nearest board built. A fresh start gives up long before it gets to the
  // extremes, where few changes help.
  std::optional<Trial> press_on();

  // Of every board measured so far.
  const std::vector<double>& lengths_seen() const { return lengths_seen_; }

 private:
  std::optional<Trial> start();
  std::optional<Trial> climb(Trial best);
  std::optional<Trial> climb_from_nearest();
  std::optional<Trial> steer(const Trial& from);
  bool change(Sketch& sketch, double factor);
  bool change_count(Sketch& sketch, bool to_lengthen);
  bool measure(Trial& trial);
  bool has_come_close() const;
  bool is_hard_pressed() const;

  const Board& blank_;
  const Counts& counts_;
  Gauge& gauge_;
  Budget& budget_;
  RandomStream random_;
  TurnRange wanted_;
  int setbacks_ = 0;  // Steps that led hardly any closer, since find() was called.
  std::vector<double> lengths_seen_;
  std::optional<Trial> nearest_;  // To the wanted length.
};

}  // namespace serpentine::generation
