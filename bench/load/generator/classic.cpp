#include "classic.hpp"

namespace load {
namespace {

std::array<int, kSeats> positions_in(const json::value& move) {
  return json::value_to<std::array<int, kSeats>>(move.at("positions"));
}

}  // namespace

ClassicPlay::ClassicPlay(const json::value& board) {
  for (const char* kind : {"ladders", "snakes"}) {
    for (const json::value& jump : board.at(kind).as_array()) {
      jumps_.at(jump.at(0).to_number<std::size_t>()) = jump.at(1).to_number<std::uint8_t>();
    }
  }
}

std::string_view ClassicPlay::play(const json::value& move) {
  const std::string_view fault = fault_in(move);
  next_seat_ = number_at(move, "next_seat");
  if (next_seat_ != number_at(move, "seat")) {
    sixes_ = 0;
  } else if (sixes_ != kUnknown) {
    streak_start_ = sixes_ == 0 ? number_at(move, "from") : streak_start_;
    ++sixes_;
  }
  turn_ = number_at(move, "turn") + 1;
  positions_ = positions_in(move);
  return fault;
}

std::string_view ClassicPlay::fault_in(const json::value& move) const {
  if (number_at(move, "turn") != turn_) {
    return "wrong_turn";
  }
  if (next_seat_ == -1 || number_at(move, "seat") != next_seat_) {
    return "wrong_seat";
  }
  const int face = move.at("faces").at(0).to_number<int>();
  if (move.at("faces").as_array().size() != 1 || face < 1 || face > 6) {
    return "wrong_faces";
  }
  const int from = positions_.at(next_seat_);
  const int to = number_at(move, "to");
  const bool cancelled = face == 6 && (sixes_ == kUnknown ? text_at(move, "outcome") == "cancelled" : sixes_ == 2);
  const bool overshoots = from + face > kFinish;
  const int landed = cancelled || overshoots ? from : from + face;
  std::array<int, kSeats> positions = positions_;
  positions.at(next_seat_) = to;
  const bool ends_rightly = cancelled ? sixes_ == kUnknown || to == streak_start_ : has_jumps(move, landed);
  if (number_at(move, "from") != from || number_at(move, "landed") != landed || !ends_rightly ||
      positions_in(move) != positions) {
    return "wrong_position";
  }
  const std::string_view outcome = cancelled ? "cancelled" : overshoots ? "overshoot" : to == kFinish ? "won" : "moved";
  if (text_at(move, "outcome") != outcome) {
    return "wrong_outcome";
  }
  const int next_seat = to == kFinish ? -1 : face == 6 && !cancelled ? next_seat_ : (next_seat_ + 1) % kSeats;
  return number_at(move, "next_seat") == next_seat ? "" : "wrong_next_seat";
}

bool ClassicPlay::has_jumps(const json::value& move, int landed) const {
  int cell = landed;
  for (const json::value& jump : move.at("via").as_array()) {
    if (jumps_.at(cell) == 0 || number_at(jump, "from") != cell || number_at(jump, "to") != jumps_.at(cell)) {
      return false;
    }
    cell = jumps_.at(cell);
  }
  return jumps_.at(cell) == 0 && number_at(move, "to") == cell;
}

bool ClassicPlay::adopt(const json::value& state) {
  const int turn = number_at(state, "turn");
  std::array<int, kSeats> positions{};
  std::size_t seat = 0;
  for (const json::value& taken : state.at("seats").as_array()) {
    positions.at(seat++) = number_at(taken, "position");
  }
  const bool follows = turn > turn_ || (turn == turn_ && positions == positions_);
  if (turn != turn_) {
    sixes_ = kUnknown;
  }
  turn_ = turn;
  positions_ = positions;
  next_seat_ = number_at(state, "next_seat");
  return follows;
}

}  // namespace load
