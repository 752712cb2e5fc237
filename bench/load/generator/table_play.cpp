// How a table makes its moves, and times them.
#include "table.hpp"

namespace load {

void Table::owe(Time due) {
  owed_.push_back(due);
  advance_play();
}

void Table::forgive() {
  for (; !owed_.empty(); owed_.pop_front()) {
    hall_.tally.counts.count("moves_forgiven");
  }
}

std::optional<Time> Table::oldest_due() const {
  if (move_) {
    return move_->due;
  }
  return owed_.empty() ? std::nullopt : std::optional(owed_.front());
}

void Table::tend(Time now) {
  if (move_ && move_->version == 0 && !must_roll_ && now - last_roll_ > 10s) {
    hall_.tally.refusals.count("roll:unanswered");
    roll_again();
  }
}

void Table::roll_again() {
  must_roll_ = move_.has_value();
  advance_play();
}

bool Table::players_have(int version) const {
  return std::ranges::all_of(players_, [&](const Viewer& player) { return player.version() >= version; });
}

void Table::on_progress(const Viewer& viewer) {
  if (move_ && move_->version == 0 && (game_->turn() > move_->turn || game_->has_ended())) {
    move_->version = game_->version();
    if (!spectators_.empty()) {
      broadcasts_[move_->version] = {move_->due, spectators_.size()};
    }
  }
  if (viewer.token.empty()) {
    on_spectator_progress(viewer);
  }
  advance_opening();
  advance_play();
}

void Table::on_spectator_progress(const Viewer& spectator) {
  if (stage_ == Stage::admitting_spectators && spectators_awaited_ > 0) {
    --spectators_awaited_;
  }
  const auto found = broadcasts_.find(spectator.version());
  if (found != broadcasts_.end() && --found->second.awaited == 0) {
    hall_.tally.spectators.record(Clock::now() - found->second.due);
    broadcasts_.erase(found);
  }
}

void Table::advance_play() {
  if (stage_ != Stage::playing) {
    return;
  }
  if (move_ && move_->version != 0 && players_have(move_->version)) {
    complete_move();
  }
  if (head_start_ == 0 && !move_) {
    head_start_ = -1;
    hall_.tally.tables_ready.add();
  }
  if (!players_have(game_->version())) {
    return;
  }
  if (game_->has_ended()) {
    finish_game();
    return;
  }
  if (!move_ && game_->next_seat() != -1 && (!owed_.empty() || head_start_ > 0 || is_resuming())) {
    move_ = Move{.due = owed_.empty() ? Clock::now() : owed_.front(), .turn = game_->turn()};
    if (!owed_.empty()) {
      owed_.pop_front();
    }
    must_roll_ = true;
  }
  if (must_roll_ && move_ && move_->version == 0) {
    send_roll();
  }
}

void Table::send_roll() {
  must_roll_ = false;
  last_roll_ = Clock::now();
  players_.at(game_->next_seat()).send(game_->roll());
}

void Table::complete_move() {
  const Time now = Clock::now();
  hall_.tally.moves.record(now - move_->due);
  move_.reset();
  if (head_start_ > 0) {
    --head_start_;
  }
  // A move that was under way at the drop may have come in snapshots, which does not show that the game can go on.
  if (dropped_at_ && last_roll_ > *dropped_at_) {
    hall_.tally.resumptions.record(now - *dropped_at_);
    dropped_at_.reset();
  }
}

}  // namespace load
