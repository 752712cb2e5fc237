#include <algorithm>
#include <utility>

#include <serpentine/analysis/generation/search.hpp>

namespace serpentine::generation {
namespace {

// How many places a jump chooses among. Under pressure the length matters more than the looks.
constexpr int kChoicesAtFirst = 40;
constexpr int kChoicesLater = 20;
constexpr int kChoicesUnderPressure = 2;

constexpr int kChangesPerStep = 24;
constexpr int kMaxStepsPerStart = 400;
constexpr int kSetbacksPerStart = 16;
constexpr int kStartsBeforeGivingUp = 4;
constexpr int kSetbacksBeforePressure = 6;
constexpr int kFruitlessClimbs = 8;
constexpr int kFurtherPresses = 3;

// Gaps, as shares of the length.
constexpr double kGapForNudges = 0.04;
constexpr double kGapForCounts = 0.15;
constexpr double kGapWorthRetrying = 0.1;
constexpr double kGapWorthPressingOn = 0.002;

// Shares of a gap.
constexpr double kGapLeftByStep = 0.25;
constexpr double kGapLeftBySetback = 0.995;

double gap_between(double one, double other) {
  return std::max(one, other) / std::min(one, other) - 1;
}

double middle_of(TurnRange range) {
  return (range.low + range.high) / 2;
}

}  // namespace

Search::Search(const Board& blank, const Counts& counts, std::uint64_t seed, Gauge& gauge, Budget& budget)
    : blank_(blank), counts_(counts), gauge_(gauge), budget_(budget), random_(RandomStream::numbered(seed, 0)) {}

std::optional<Trial> Search::find(TurnRange wanted, int starts) {
  wanted_ = wanted;
  setbacks_ = 0;
  for (int attempt = 0; attempt < starts && (attempt < kStartsBeforeGivingUp || has_come_close()); ++attempt) {
    std::optional<Trial> first = start();
    if (!first) {
      ++setbacks_;
    } else if (std::optional<Trial> found = climb(*std::move(first))) {
      return found;
    }
  }
  return std::nullopt;
}

std::optional<Trial> Search::press_on() {
  std::optional<Trial> found = climb_from_nearest();
  // One board can be a dead end a few percent short of what another leads to.
  for (int again = 0; !found && again < kFurtherPresses && has_come_close(); ++again) {
    nearest_.reset();
    found = start() ? climb_from_nearest() : std::nullopt;
  }
  return found;
}

std::optional<Trial> Search::climb_from_nearest() {
  for (int fruitless = 0; nearest_ && fruitless < kFruitlessClimbs;) {
    const double before = nearest_->length.mean;
    if (std::optional<Trial> found = climb(*nearest_)) {
      return found;
    }
    fruitless = gap_between(nearest_->length.mean, before) > kGapWorthPressingOn ? 0 : fruitless + 1;
  }
  return std::nullopt;
}

bool Search::has_come_close() const {
  if (lengths_seen_.empty()) {
    return true;
  }
  const auto [shortest, longest] = std::ranges::minmax(lengths_seen_);
  return shortest <= wanted_.high * (1 + kGapWorthRetrying) && longest * (1 + kGapWorthRetrying) >= wanted_.low;
}

bool Search::is_hard_pressed() const {
  return setbacks_ >= kSetbacksBeforePressure;
}

std::optional<Trial> Search::start() {
  Sketch sketch(blank_, random_, budget_);
  const int choices = is_hard_pressed() ? kChoicesUnderPressure : kChoicesAtFirst;
  for (const Kind kind : {Kind::ladder, Kind::snake}) {
    const Count& count = counts_.of(kind);
    // Some dice cannot get past the usual number of snakes.
    const int least = is_hard_pressed() ? count.at_need.least : count.at_first.least;
    for (int left = pick(random_, {least, count.at_first.most}); left > 0; --left) {
      if (!sketch.add(kind, std::max(choices, kChoicesLater))) {
        return std::nullopt;
      }
    }
  }
  sketch.tidy(choices);
  const std::optional<double> solo_turns = gauge_.solo_turns(sketch.board());
  Trial trial{.sketch = sketch, .solo_turns = solo_turns.value_or(0)};
  return solo_turns && measure(trial) ? std::optional(trial) : std::nullopt;
}

std::optional<Trial> Search::climb(Trial best) {
  const double aim = middle_of(wanted_);
  const int last_setback = setbacks_ + kSetbacksPerStart;
  for (int step = 0; !best.length.lies_in(wanted_); ++step) {
    if (step == kMaxStepsPerStart || setbacks_ == last_setback) {
      return std::nullopt;
    }
    std::optional<Trial> next = steer(best);
    if (!next || !measure(*next)) {
      ++setbacks_;
      continue;
    }
    const double gap = gap_between(next->length.mean, aim);
    const double gap_before = gap_between(best.length.mean, aim);
    setbacks_ += gap < gap_before * kGapLeftBySetback ? 0 : 1;
    // An estimate may have been lucky, so it must not hold off every later board.
    if (gap < gap_before + best.length.margin / aim || next->length.lies_in(wanted_)) {
      best = *std::move(next);
    }
  }
  return best;
}

// Changes the board until a lone token's game has grown or shrunk by as much as the table's should.
std::optional<Trial> Search::steer(const Trial& from) {
  const double aim = from.solo_turns * middle_of(wanted_) / from.length.mean;
  const double near_enough = std::max(std::min(gap_between(from.solo_turns, aim) * kGapLeftByStep, kGapForCounts),
                                      gap_between(wanted_.low, wanted_.high) * kGapLeftByStep / 2);
  std::optional<Trial> best;
  for (int changes = 0; changes < kChangesPerStep; ++changes) {
    const Trial& current = best ? *best : from;
    Sketch sketch = current.sketch;
    const auto solo_turns = change(sketch, aim / current.solo_turns) ? gauge_.solo_turns(sketch.board()) : std::nullopt;
    if (solo_turns && gap_between(*solo_turns, aim) < std::max(gap_between(current.solo_turns, aim), near_enough)) {
      best = Trial{.sketch = std::move(sketch), .solo_turns = *solo_turns};
      if (gap_between(*solo_turns, aim) < near_enough) {
        break;
      }
    }
  }
  return best;
}

// `factor` is how many times as long the game should become.
bool Search::change(Sketch& sketch, double factor) {
  const double gap = gap_between(factor, 1);
  const int draw = pick(random_, {0, 3});
  if (draw == 0 || (draw == 1 && gap > kGapForCounts)) {
    if ((gap > kGapForCounts || is_hard_pressed()) && change_count(sketch, factor > 1)) {
      return true;
    }
  } else if (gap < kGapForNudges || draw == 3) {
    return sketch.nudge_any();
  }
  return sketch.move_any(is_hard_pressed() ? kChoicesUnderPressure : kChoicesLater);
}

bool Search::change_count(Sketch& sketch, bool to_lengthen) {
  const Kind kind = pick(random_, {0, 1}) == 0 ? Kind::ladder : Kind::snake;
  const Span allowed = is_hard_pressed() ? counts_.of(kind).at_need : counts_.of(kind).usual;
  if (to_lengthen == (kind == Kind::snake)) {
    const int choices = is_hard_pressed() ? kChoicesUnderPressure : kChoicesLater;
    return sketch.count(kind) < allowed.most && sketch.jumps() < counts_.most_jumps && sketch.add(kind, choices);
  }
  if (sketch.count(kind) <= allowed.least) {
    return false;
  }
  sketch.remove_any(kind);
  return true;
}

bool Search::measure(Trial& trial) {
  const std::optional<Length> length = gauge_.length(trial.sketch.board(), trial.solo_turns, wanted_);
  if (length) {
    trial.length = *length;
    lengths_seen_.push_back(length->mean);
    const double aim = middle_of(wanted_);
    if (!nearest_ || gap_between(length->mean, aim) < gap_between(nearest_->length.mean, aim)) {
      nearest_ = trial;
    }
  }
  return length.has_value();
}

}  // namespace serpentine::generation
