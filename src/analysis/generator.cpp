#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <serpentine/analysis/generation/search.hpp>
#include <serpentine/analysis/generation/shortfall.hpp>
#include <serpentine/analysis/generator.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace generation {
namespace {

constexpr std::array<std::string_view, 3> kDifficultyNames{"easy", "medium", "hard"};
constexpr std::array<TurnRange, 3> kBands{{{50, 80}, {80, 120}, {120, 200}}};

// No ladder shortens the last round. Without this, the easy band of the smallest boards would be out of reach.
constexpr double kScaleOffset = 4;

// A board keeps this far inside its band, so that anyone's simulation of it comes out in the band too.
constexpr double kBandInset = 0.02;
constexpr double kTargetTolerance = 0.005;
constexpr double kTargetInset = 0.0003;
constexpr int kMaxTargetTurns = 1'000'000;
constexpr double kVeryLong = 20'000;
constexpr int kMaxBlankSoloTurns = 100'000;

constexpr TurnRange kAnyLength{0, 1e18};

constexpr int kStarts = 24;
constexpr int kStartsForExtreme = 2;
constexpr std::int64_t kConfirmingGames = 10'000;
constexpr double kConfirmingMargins = 2;

// The work for each stage: scaling the band, searching, confirming, and finding either extreme for a refusal.
struct Allowance {
  std::int64_t scale;
  std::int64_t search;
  std::int64_t confirm;
  std::int64_t extreme;
};
constexpr Allowance kInteractive{
    .scale = 400'000'000, .search = 800'000'000, .confirm = 400'000'000, .extreme = 100'000'000};
constexpr Allowance kThorough{
    .scale = 20'000'000'000, .search = 40'000'000'000, .confirm = 10'000'000'000, .extreme = 1'000'000'000};

// Of what the search has left. Pressing on is slow, and mostly in vain.
constexpr std::int64_t kWorkForPressingOn = 3'000'000'000;

TurnRange inset(TurnRange range, double share) {
  return {range.low * (1 + share), range.high * (1 - share)};
}

class Generator {
 public:
  explicit Generator(const GeneratorRequest& request)
      : request_(request),
        allowance_(request.effort == Effort::interactive ? kInteractive : kThorough),
        blank_(BoardBuilder().size(request.size).build()),
        budget_(allowance_.scale),
        gauge_(blank_, request.rules, request.effort, budget_) {}

  GeneratedBoard generate() {
    const double scale =
        (blank_length(blank_, request_.rules.dice) + kScaleOffset) / (blank_length(Board(), DiceSpec{}) + kScaleOffset);
    const Counts counts = counts_for(request_, difficulty(scale), blank_);
    const TurnRange wanted = wanted_range(scale);
    Search search(blank_, counts, request_.seed, gauge_, budget_);
    const TurnRange aimed_at = inset(wanted, request_.target_turns ? kTargetInset : kBandInset);
    const bool is_plausible = !is_implausibly_short(wanted);
    std::optional<Trial> found =
        within(is_plausible ? allowance_.search : allowance_.extreme, [&] { return search.find(aimed_at, kStarts); });
    const bool ran_out_of_work = is_plausible && is_spent();
    if (!found && !is_spent()) {
      found = within(std::min(budget_.left(), kWorkForPressingOn), [&] { return search.press_on(); });
    }
    if (!found) {
      refuse(search, wanted, scale, ran_out_of_work);
    }
    return confirmed(*found, wanted);
  }

 private:
  // Bumping is left out: it makes a board longer, but it is no reason to want a longer game.
  double blank_length(const Board& blank, const DiceSpec& dice) {
    RuleSet rules = request_.rules;
    rules.dice = dice;
    rules.bump = false;
    Gauge gauge(blank, rules, request_.effort, budget_);
    const std::optional<double> solo_turns = gauge.solo_turns(blank);
    const bool ends = solo_turns && *solo_turns <= kMaxBlankSoloTurns;
    const std::optional<Length> length = ends ? gauge.length(blank, *solo_turns, kAnyLength) : std::nullopt;
    if (!length) {
      throw InvalidInput("with these dice and rules, a game on " + std::to_string(blank.size()) +
                         " cells may never end, or practically never, even without snakes");
    }
    return length->mean;
  }

  // A target's board starts out like one of the band that the target is nearest to.
  Difficulty difficulty(double scale) const {
    if (!request_.target_turns) {
      return request_.difficulty;
    }
    const auto is_below = [&](TurnRange band) { return band.high * scale < *request_.target_turns; };
    return static_cast<Difficulty>(std::count_if(kBands.begin(), kBands.end() - 1, is_below));
  }

  TurnRange wanted_range(double scale) const {
    if (const std::optional<double> target = request_.target_turns) {
      return {*target * (1 - kTargetTolerance), *target * (1 + kTargetTolerance)};
    }
    const TurnRange band = kBands.at(std::to_underlying(request_.difficulty));
    return {band.low * scale, band.high * scale};
  }

  // Even with the highest throw and the longest ladder in every turn, the game would last longer unless extra throws
  // came to the rescue.
  bool is_implausibly_short(TurnRange wanted) const {
    const int stride = request_.rules.dice.count * request_.rules.dice.faces + lengths_of(Kind::ladder, blank_).most;
    const int full_rounds = (request_.size - 1) / stride;
    return wanted.high < kPlayers * full_rounds + 1;
  }

  template <typename Look>
  std::optional<Trial> within(std::int64_t work, const Look& look) {
    budget_ = Budget(work);
    try {
      return look();
    } catch (const OverBudget&) {
      return std::nullopt;
    }
  }

  bool is_spent() const { return budget_.left() < 0; }

  std::string name() const {
    const std::string number = "board " + std::to_string(request_.seed);
    return request_.target_turns
               ? "Made-to-measure " + number
               : std::array{"Easy ", "Medium ", "Hard "}[std::to_underlying(request_.difficulty)] + number;
  }

  std::optional<Length> play(const Board& board, double turns) {
    budget_ = Budget(allowance_.confirm);
    try {
      return gauge_.simulate_up_to(board, kConfirmingGames, turns);
    } catch (const OverBudget&) {
      throw InvalidInput("games this long take too much work to confirm by simulation; ask for a shorter game");
    }
  }

  GeneratedBoard confirmed(const Trial& found, TurnRange wanted) {
    const Board board = found.sketch.board(name());
    check_strict(board);
    const std::optional<Length> played = play(board, found.length.mean);
    const double slack = played ? kConfirmingMargins * played->margin : 0;
    if (!played || played->mean + slack < wanted.low || played->mean - slack > wanted.high) {
      throw InvalidInput("simulated games did not confirm the length of this seed's board; try another seed");
    }
    const bool is_exact = found.length.games == 0;
    return {.board = board,
            .mean_total_turns = is_exact || found.length.games > played->games ? found.length.mean : played->mean,
            .is_exact = is_exact,
            .wanted = wanted,
            .simulated_games = played->games,
            .simulated_total_turns = played->mean};
  }

  // Whether there may be boards beyond those that the search got to.
  bool explore(Search& search, TurnRange extreme) {
    const auto look = [&] {
      return search.find(extreme, kStartsForExtreme).or_else([&] { return search.press_on(); });
    };
    return within(allowance_.extreme, look) || is_spent();
  }

  // Searches for the shortest board and for a very long one, to say what could have been asked for.
  [[noreturn]] void refuse(Search& search, TurnRange wanted, double scale, bool ran_out_of_work) {
    const std::optional<double> target = request_.target_turns;
    Shortfall shortfall{.asked = target ? TurnRange{*target, *target} : wanted, .ran_out_of_work = ran_out_of_work};
    const double very_long = std::min<double>(kMaxTargetTurns, kVeryLong * scale);
    shortfall.may_go_lower = explore(search, {0.5, 1});
    shortfall.may_go_higher = explore(search, {very_long / 2, very_long});
    shortfall.lengths_seen = search.lengths_seen();
    throw InvalidInput(explain(shortfall));
  }

  const GeneratorRequest& request_;
  Allowance allowance_;
  Board blank_;
  Budget budget_;
  Gauge gauge_;
};

}  // namespace
}  // namespace generation

Difficulty difficulty_named(std::string_view name) {
  const auto& names = generation::kDifficultyNames;
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw InvalidInput("there is no difficulty " + quote(name) + "; choose " + list_choices(names));
  }
  return static_cast<Difficulty>(found - names.begin());
}

GeneratedBoard generate_board(const GeneratorRequest& request) {
  check_rules(request.rules);
  const double target = request.target_turns.value_or(1);
  if (!(target >= 1 && target <= generation::kMaxTargetTurns)) {
    throw InvalidInput("the target must be from 1 to " + std::to_string(generation::kMaxTargetTurns) + " turns");
  }
  try {
    return generation::Generator(request).generate();
  } catch (const OverBudget&) {
    throw InvalidInput("a board of this size with these rules takes too much work to generate; try a smaller one");
  }
}

}  // namespace serpentine
