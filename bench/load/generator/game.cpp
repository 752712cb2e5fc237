#include "game.hpp"

#include <utility>

#include <fmt/core.h>

namespace load {

Game::Game(Tally& tally, const json::value& room, std::string nonce)
    : tally_(tally),
      play_(room.at("board")),
      transcript_{.id = std::string(text_at(room, "id")),
                  .commitment = std::string(text_at(room, "commitment")),
                  .nonce = std::move(nonce)} {}

void Game::take_event(const json::value& event, std::string_view text, std::size_t hash) {
  const int version = number_at(event, "version");
  hashes_.resize(std::max<std::size_t>(hashes_.size(), version + 1));
  if (hashes_[version] != 0) {
    tally_.fail("copies_differ", text);
    return;
  }
  hashes_[version] = hash;
  const bool is_move = text_at(event, "type") == "moved";
  if (is_move) {
    transcript_.note(event);
  }
  // Another socket's snapshot may have overtaken this event.
  if (version > version_) {
    version_ = version;
    if (const std::string_view fault = is_move ? take_move(event) : take_other(event); !fault.empty()) {
      tally_.fail(fault, text);
    }
  }
}

std::string_view Game::take_move(const json::value& move) {
  const int turn = play_.turn();
  if (const std::string_view fault = play_.play(move); !fault.empty()) {
    return fault;
  }
  if (text_at(move, "by") != "player") {
    tally_.counts.count("moves_by_clock_or_stand_in");
    return move.at("request_id").is_null() ? "" : "wrong_request_id";
  }
  return turn == last_turn_asked_ && text_at(move, "request_id") == request_id(turn) ? "" : "wrong_request_id";
}

std::string_view Game::take_other(const json::value& event) {
  const int turn = play_.turn();
  const bool was_won = turn > 0 && play_.next_seat() == -1;
  if (!adopt(event.at("table")) || play_.turn() != turn) {
    return "wrong_table";
  }
  const std::string_view type = text_at(event, "type");
  if (type == "started" &&
      (!transcript_.has_seeds(event.at("client_seeds")) || text_at(event, "commitment") != transcript_.commitment)) {
    return "wrong_seeds";
  }
  if (type == "ended" && !was_won) {
    return "ended_without_winner";
  }
  return type == "departed" ? "player_forfeited" : "";
}

void Game::take_snapshot(const json::value& snapshot, std::string_view text) {
  if (const int version = number_at(snapshot, "version"); version >= version_) {
    version_ = version;
    if (!adopt(snapshot.at("state"))) {
      tally_.fail("wrong_snapshot", text);
    }
  }
}

bool Game::adopt(const json::value& state) {
  const bool follows = play_.adopt(state);
  transcript_.turns.resize(
      std::max<std::size_t>(transcript_.turns.size(), state.at("turn").to_number<std::uint16_t>()));
  transcript_.ended = !state.at("end_reason").is_null();
  return follows;
}

std::string Game::roll() {
  has_repeated_a_roll_ |= std::exchange(last_turn_asked_, turn()) == turn();
  return fmt::format(R"({{"type":"roll","game":"{}","expected_turn":{},"request_id":"{}"}})", id(), turn(),
                     request_id(turn()));
}

std::string Game::request_id(int turn) const {
  return fmt::format("{}-{}", transcript_.nonce, turn);
}

}  // namespace load
