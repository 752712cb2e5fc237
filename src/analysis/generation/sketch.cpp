#include <algorithm>
#include <cstdlib>
#include <utility>

#include <serpentine/analysis/generation/sketch.hpp>
#include <serpentine/rules/board_builder.hpp>

namespace serpentine::generation {
namespace {

// In hundredths of the board.
constexpr Span kLadderLengths{10, 30};
constexpr Span kSnakeLengths{5, 20};

// On the smallest boards a jump may be longer than its share, or hardly any could leave its row.
constexpr int kLeastLongest = 5;

constexpr int kTriesPerChoice = 20;
constexpr int kColumnsPerRowPair = 20;
constexpr std::int64_t kWorkPerTry = 30;
constexpr std::int64_t kWorkPerComparison = 25;
constexpr std::int64_t kNudgeAllowance = kCrossingCost / 4;

Kind kind_of(const Stroke& stroke) {
  return stroke.is_ladder() ? Kind::ladder : Kind::snake;
}

}  // namespace

int pick(RandomStream& random, Span span) {
  return span.least + static_cast<int>(random.below(span.most - span.least + 1).whole);
}

Span lengths_of(Kind kind, const Board& blank) {
  const Span share = kind == Kind::ladder ? kLadderLengths : kSnakeLengths;
  return {.least = (share.least * blank.size() + 99) / 100,
          .most = std::max(share.most * blank.size() / 100, kLeastLongest)};
}

int Sketch::count(Kind kind) const {
  return static_cast<int>(std::ranges::count(strokes_, kind, kind_of));
}

bool Sketch::add(Kind kind, int choices) {
  const std::optional<Stroke> place = best_place(kind, choices);
  if (place) {
    strokes_.push_back(*place);
  }
  return place.has_value();
}

bool Sketch::move_any(int choices) {
  return jumps() > 0 && add(kind_of(take(pick(*random_, {0, jumps() - 1}))), choices);
}

void Sketch::remove_any(Kind kind) {
  int to_pass = pick(*random_, {0, count(kind) - 1});
  strokes_.erase(
      std::ranges::find_if(strokes_, [&](const Stroke& each) { return kind_of(each) == kind && to_pass-- == 0; }));
}

bool Sketch::nudge_any() {
  if (jumps() == 0) {
    return false;
  }
  const Stroke old = take(pick(*random_, {0, jumps() - 1}));
  const std::int64_t tolerable = ugliness_of(old) + kNudgeAllowance;
  // On a large board an end may also move by pairs of rows, which keeps its column and is more than a trifle.
  const int row_pairs = blank_->columns() / kColumnsPerRowPair;
  for (int tries = 0; tries < kTriesPerChoice; ++tries) {
    const int from = old.from + pick(*random_, {-1, 1});
    const int rows = 2 * pick(*random_, {-row_pairs, row_pairs});
    const int to = old.to + rows * blank_->columns() + pick(*random_, {-2, 2});
    const std::optional<Stroke> place = stroke_between(kind_of(old), from, to);
    if (place && (from != old.from || to != old.to) && ugliness_of(*place) <= tolerable) {
      strokes_.push_back(*place);
      return true;
    }
  }
  return false;
}

void Sketch::tidy(int choices) {
  for (int done = 0; done < jumps(); ++done) {
    const Stroke old = take(0);
    const Stroke other = best_place(kind_of(old), choices).value_or(old);
    strokes_.push_back(ugliness_of(other) < ugliness_of(old) ? other : old);
  }
}

Board Sketch::board(std::string name) const {
  std::vector<Stroke> in_order = strokes_;
  std::ranges::sort(in_order, {}, [](const Stroke& stroke) { return std::pair(kind_of(stroke), stroke.from); });
  BoardBuilder builder;
  builder.name(std::move(name)).size(blank_->size());
  for (const Stroke& stroke : in_order) {
    builder.jump({std::string(stroke.is_ladder() ? kLadder : kSnake), stroke.from, stroke.to});
  }
  return builder.build();
}

std::optional<Stroke> Sketch::stroke_between(Kind kind, int from, int to) const {
  budget_->spend(kWorkPerTry + jumps());
  const int length = kind == Kind::ladder ? to - from : from - to;
  const Span allowed = lengths_of(kind, *blank_);
  if (length < allowed.least || length > allowed.most || std::min(from, to) < 2 ||
      std::max(from, to) >= blank_->size()) {
    return std::nullopt;
  }
  const Stroke stroke{.from = from, .to = to, .start = place_of(*blank_, from), .end = place_of(*blank_, to)};
  const auto clashes = [&](const Stroke& other) { return other.from == from || other.from == to || other.to == from; };
  if (stroke.start.row == stroke.end.row || std::ranges::any_of(strokes_, clashes)) {
    return std::nullopt;
  }
  return stroke;
}

std::optional<Stroke> Sketch::best_place(Kind kind, int choices) {
  std::optional<Stroke> best;
  std::int64_t least_ugliness = 0;
  for (int tries = choices * kTriesPerChoice; tries > 0 && choices > 0; --tries) {
    const int length = pick(*random_, lengths_of(kind, *blank_));
    const int from = pick(*random_, {2, blank_->size() - 1});
    const std::optional<Stroke> place =
        stroke_between(kind, from, kind == Kind::ladder ? from + length : from - length);
    if (!place) {
      continue;
    }
    --choices;
    // Short jumps get in nobody's way, and would always win if length earned nothing.
    const std::int64_t cost = ugliness_of(*place) - kCrossingCost / 2 * length / lengths_of(kind, *blank_).most;
    if (!best || cost < least_ugliness) {
      best = place;
      least_ugliness = cost;
    }
  }
  return best;
}

std::int64_t Sketch::ugliness_of(const Stroke& stroke) const {
  budget_->spend(kWorkPerComparison * jumps());
  return ugliness(stroke, strokes_, blank_->columns());
}

Stroke Sketch::take(int index) {
  const Stroke taken = strokes_[index];
  strokes_.erase(strokes_.begin() + index);
  return taken;
}

}  // namespace serpentine::generation
