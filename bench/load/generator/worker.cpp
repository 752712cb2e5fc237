#include "worker.hpp"

#include <cmath>
#include <utility>

#include "records.hpp"

namespace load {
namespace {

constexpr int kTablesSetUpAtOnce = 256;
constexpr Duration kNewcomersArriveWithin = 5s;
constexpr Duration kIdleDuringSetUp = 15s;  // Half the turn clock.
constexpr Duration kWaitForLastMoves = 15s;

}  // namespace

Worker::Worker(const Settings& settings, const Share& share, const Orders& orders, Tally& tally)
    : settings_(settings), share_(share), orders_(orders), hall_(settings.targets, share.worker, tally) {
  const int mean = share.newcomers ? 0 : settings.head_start;
  for (int index = 0; index < share.tables; ++index) {
    // Spread over about the length of a game, and from no lower than the shortest, so that games end at a steady pace.
    const int head_start = mean / 3 + static_cast<int>(hall_.network.random() % (mean * 4 / 3 + 1));
    tables_.push_back(std::make_unique<Table>(hall_, head_start, index == 0 ? share.spectators : 0));
  }
}

void Worker::run() {
  while (orders_.closing.get() == 0) {
    const Time now = Clock::now();
    obey(now);
    admit_tables(now);
    pace(now);
    if (now >= next_sweep_) {
      sweep(now);
    }
    hall_.network.poll(std::min(next_due_, now + 10ms));
  }
  await_last_moves();
  for (const auto& table : tables_) {
    if (const Game* game = table->unfinished_game()) {
      hall_.transcripts.push_back(game->transcript());
    }
  }
  check_records(hall_, static_cast<std::size_t>(std::ceil(settings_.verify * share_.fraction)));
}

void Worker::obey(Time now) {
  const std::int64_t rate = (share_.newcomers ? orders_.newcomer_rate : orders_.rate).get();
  if (std::exchange(rate_, rate) != rate) {
    rate_set_at_ = now;
    next_due_ = rate == 0 ? Time::max() : std::min(next_due_, now);
    if (rate == 0) {
      std::ranges::for_each(tables_, &Table::leave);
    }
  }
  if (const std::int64_t pardons = orders_.pardons.get(); std::exchange(pardons_, pardons) != pardons) {
    std::ranges::for_each(tables_, &Table::forgive);
    next_due_ = std::max(next_due_, now);
  }
  if (const std::int64_t drops = orders_.drops.get(); std::exchange(drops_, drops) != drops && !share_.newcomers) {
    std::ranges::for_each(tables_, [&](const auto& table) { table->drop_sockets(now); });
    std::ranges::for_each(tables_, &Table::reconnect);
  }
}

void Worker::admit_tables(Time now) {
  std::int64_t wanted = hall_.tally.tables_ready.get() + std::lround(std::ceil(kTablesSetUpAtOnce * share_.fraction));
  if (share_.newcomers) {
    wanted = rate_ == 0 ? 0 : (now - rate_set_at_) * share_.tables / kNewcomersArriveWithin;
  }
  while (arrived_ < std::min<std::int64_t>(wanted, share_.tables)) {
    tables_[arrived_++]->arrive();
  }
}

// The schedule never waits for the server or for this process. The bound only lets replies be read in between.
void Worker::pace(Time now) {
  for (int given = 0; given < 256 && next_due_ <= now; ++given) {
    give_move(next_due_);
    next_due_ += from_seconds(1 / (static_cast<double>(rate_) * share_.fraction));
  }
}

// A regular table that is between games passes its move to the next, which keeps the rate up. A newcomer's move lapses,
// and so does that of a table that is reconnecting.
void Worker::give_move(Time due) {
  const std::size_t tries = share_.newcomers ? 1 : std::min<std::size_t>(tables_.size(), 256);
  for (std::size_t tried = 0; tried < tries; ++tried) {
    Table& table = *tables_[next_table_++ % tables_.size()];
    if (table.is_resuming() || (share_.newcomers && table.oldest_due())) {
      break;
    }
    if (table.is_playing()) {
      table.owe(due);
      return;
    }
  }
  hall_.tally.counts.count("moves_lapsed");
}

void Worker::sweep(Time now) {
  next_sweep_ = now + 500ms;
  Time oldest = std::min(now, next_due_);
  int playing = 0;
  for (const auto& table : tables_) {
    table->tend(now);
    oldest = std::min(oldest, table->oldest_due().value_or(now));
    playing += table->is_playing() ? 1 : 0;
    if (rate_ == 0 && table->is_playing() && !table->oldest_due() && now - table->last_roll() > kIdleDuringSetUp) {
      table->owe(now);
    }
  }
  hall_.tally.tables_playing.set(playing);
  hall_.tally.oldest_waiting_us.set(to_micros(now - oldest));
}

void Worker::await_last_moves() {
  hall_.is_closing = true;
  std::ranges::for_each(tables_, &Table::forgive);
  const Time deadline = Clock::now() + kWaitForLastMoves;
  for (const auto& table : tables_) {
    while (table->oldest_due() && Clock::now() < deadline) {
      table->tend(Clock::now());
      hall_.network.poll(Clock::now() + 10ms);
    }
    if (table->oldest_due()) {
      hall_.tally.fail("move_never_arrived", table->unfinished_game()->id());
    }
  }
}

}  // namespace load
