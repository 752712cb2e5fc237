#include <algorithm>
#include <utility>

#include <serpentine/analysis/walks.hpp>

namespace serpentine {
namespace {

// Extra turns can go on without end. When this share of tokens is still throwing, their round is cut short.
constexpr double kStragglers = 1e-15;

// Allocating, clearing and adding up one ByCell, on top of a unit for each cell.
constexpr int kWorkPerVector = 40;

void add_cancelled(const Chain& chain, const ByCell& starters, ByCell& arrivals) {
  const ByCell& chances = chain.cancel_chances();
  for (std::size_t cell = 0; cell < arrivals.size(); ++cell) {
    arrivals[cell] += starters[cell] > kNegligible ? starters[cell] * chances[cell] : 0;
  }
}

}  // namespace

TurnWalk::TurnWalk(const Chain& chain, Budget& budget)
    : chain_(chain),
      budget_(budget),
      by_streak_(chain.streak_limit() + 1, chain.filled_with(0)),
      starters_(chain.streak_limit(), chain.filled_with(0)) {
  by_streak_[0][0] = 1;
}

Moment TurnWalk::next() {
  budget_.spend((std::ssize(by_streak_) + 1) * (chain_.finish() + kWorkPerVector));
  Chain::Throwers throwers{.all = by_streak_.back(), .below_limit = chain_.filled_with(0)};
  for (int streak = chain_.streak_limit() - 1; streak >= 0; --streak) {
    add_to(throwers.below_limit, by_streak_[streak]);
    std::ranges::fill(by_streak_[streak + 1], 0);
    budget_.spend(chain_.lengthening().spread(by_streak_[streak], by_streak_[streak + 1]));
  }
  add_to(throwers.all, throwers.below_limit);

  // A cancelled run takes a fixed number of throws, so it is enough to know who began one that long ago.
  starters_.push_back(std::exchange(by_streak_[0], chain_.filled_with(0)));
  add_cancelled(chain_, starters_.front(), by_streak_[0]);
  starters_.pop_front();
  for (const Chain::Ending& ending : chain_.endings()) {
    budget_.spend(ending.moves.spread(throwers.making(ending), by_streak_[0]));
  }

  Moment turn{.finishing = std::exchange(by_streak_[0].back(), 0)};
  for (const ByCell& tokens : by_streak_) {
    turn.playing_on += sum_of(tokens);
  }
  turn.throws = turn.finishing + turn.playing_on;
  return turn;
}

RoundWalk::RoundWalk(const Chain& chain, Budget& budget) : chain_(chain), budget_(budget) {
  by_wait_.assign(std::ranges::max_element(chain.endings(), {}, &Chain::Ending::rounds)->rounds, chain.filled_with(0));
  by_wait_[0][0] = 1;
}

Moment RoundWalk::next() {
  budget_.spend((std::ssize(by_wait_) + 1) * (chain_.finish() + kWorkPerVector));
  ByCell starters = std::move(by_wait_.front());
  by_wait_.pop_front();
  by_wait_.push_back(chain_.filled_with(0));

  Chain::Throwers throwers{.all = chain_.filled_with(0), .below_limit = chain_.filled_with(0)};
  while (sum_of(starters) > kStragglers * playing_) {
    starters = start_runs(starters, throwers);
  }
  add_to(by_wait_[0], starters);
  for (const Chain::Ending& ending : chain_.endings()) {
    if (ending.rounds > 0) {
      budget_.spend(ending.moves.spread(throwers.making(ending), by_wait_[ending.rounds - 1]));
    }
  }

  Moment round{.finishing = std::exchange(by_wait_[0].back(), 0), .throws = sum_of(throwers.all)};
  for (const ByCell& tokens : by_wait_) {
    round.playing_on += sum_of(tokens);
  }
  playing_ = round.playing_on;
  return round;
}

ByCell RoundWalk::start_runs(const ByCell& starters, Chain::Throwers& throwers) {
  budget_.spend(std::int64_t{2} * (chain_.finish() + kWorkPerVector));
  const Chain::Throwers in_these_runs = chain_.throwers_in_runs(starters, budget_);
  add_to(throwers.all, in_these_runs.all);
  add_to(throwers.below_limit, in_these_runs.below_limit);
  add_cancelled(chain_, starters, by_wait_[0]);

  ByCell next_starters = chain_.filled_with(0);
  for (const Chain::Ending& ending : chain_.endings()) {
    if (ending.rounds == 0) {
      budget_.spend(ending.moves.spread(in_these_runs.making(ending), next_starters));
    }
  }
  return next_starters;
}

}  // namespace serpentine
