// How a table gets its guests, sockets and games.
#include <fmt/core.h>

#include "table.hpp"

namespace load {

Table::Table(Hall& hall, int head_start, int spectators) : hall_(hall), head_start_(head_start) {
  for (int seat = 0; seat < kSeats; ++seat) {
    players_.emplace_back(hall.network, hall.tally, *this);
  }
  for (int spectator = 0; spectator < spectators; ++spectator) {
    spectators_.emplace_back(hall.network, hall.tally, *this);
  }
}

void Table::arrive() {
  std::ranges::for_each(spectators_, &Viewer::come);
  sign_up(0);
}

void Table::leave() {
  stage_ = Stage::left;
  owed_.clear();
  move_.reset();
  std::ranges::for_each(players_, &Viewer::drop);
}

void Table::drop_sockets(Time now) {
  std::ranges::for_each(players_, &Viewer::drop);
  dropped_at_ = now;
  must_roll_ = move_.has_value();
  forgive();
}

void Table::reconnect() {
  std::ranges::for_each(players_, &Viewer::come);
}

void Table::count_refusal(std::string_view action, const Reply& reply) {
  const std::string code = fmt::format("{}:{}", action, reply.code());
  if (reply.is_busy()) {
    hall_.tally.refusals.count(code);
  } else {
    hall_.tally.fail(code, reply.body);
  }
}

// Asks until it is granted. The action is a literal.
void Table::call(std::string_view action, const Request& request, std::function<void(const json::value&)> then) {
  if (has_left() || hall_.is_closing) {
    return;
  }
  hall_.http.send(request, [this, action, request, then = std::move(then)](const Reply& reply) {
    // A start that was refused as unavailable may have been stored.
    if (has_left() || (reply.status == 409 && action == "start" && reply.code() == "already_started")) {
      return;
    }
    if (reply.status != 200) {
      count_refusal(action, reply);
      hall_.network.back_off(reply.retry_after, [this, action, request, then] { call(action, request, then); });
      return;
    }
    try {
      then(parse_briefly(reply.body));
    } catch (const std::exception& error) {
      hall_.tally.fail("malformed_reply", fmt::format("{}: {}", error.what(), reply.body));
    }
  });
}

void Table::sign_up(int seat) {
  const Request request{.path = "/guests", .body = fmt::format(R"({{"name":"Player {}"}})", seat + 1)};
  call("guest", request, [this, seat](const json::value& guest) {
    players_[seat].token = text_at(guest, "token");
    players_[seat].come();
    if (seat + 1 < kSeats) {
      sign_up(seat + 1);
    } else {
      open_room();
    }
  });
}

void Table::open_room() {
  stage_ = Stage::seating;
  opened_at_ = Clock::now();
  const Request request{"/games", players_[0].token,
                        R"({"board":"classic","rules":"classic","seats":4,"turn_seconds":30})"};
  call("room", request, [this](const json::value& room) {
    // Only now, so that spectators have had time to read the last game to its end.
    for (Viewer& spectator : spectators_) {
      spectator.follow(nullptr);
    }
    broadcasts_.clear();
    game_ = std::make_unique<Game>(hall_.tally, room, fmt::format("{:012x}", hall_.network.random() >> 16));
    join(0);
  });
}

void Table::join(int seat) {
  const Request request{fmt::format("/games/{}/join", game_->id()), players_[seat].token,
                        fmt::format(R"({{"client_seed":"{}"}})", game_->transcript().client_seed(seat))};
  call("join", request, [this, seat](const json::value&) {
    players_[seat].follow(game_.get());
    if (seat + 1 < kSeats) {
      join(seat + 1);
    } else {
      stage_ = Stage::gathering;
    }
  });
}

void Table::advance_opening() {
  if (stage_ == Stage::gathering && players_have(1)) {
    stage_ = Stage::starting;
    call("start", {fmt::format("/games/{}/start", game_->id()), players_[0].token, "{}"}, [](const json::value&) {});
  }
  if (stage_ == Stage::starting && (game_->next_seat() != -1 || game_->turn() > 0)) {
    stage_ = Stage::admitting_spectators;
    has_started_ = true;
    spectators_awaited_ = spectators_.size();
    for (Viewer& spectator : spectators_) {
      spectator.follow(game_.get());
    }
  }
  if (stage_ == Stage::admitting_spectators && spectators_awaited_ == 0) {
    stage_ = Stage::playing;
    last_roll_ = Clock::now();
    hall_.tally.openings.record(last_roll_ - opened_at_);
  }
}

void Table::finish_game() {
  hall_.tally.counts.count("games_finished");
  hall_.transcripts.push_back(game_->transcript());
  has_started_ = false;
  for (Viewer& player : players_) {
    player.follow(nullptr);
  }
  open_room();
}

}  // namespace load
