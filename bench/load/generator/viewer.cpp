#include "viewer.hpp"

#include <fmt/core.h>

#include "table.hpp"

namespace load {

void Viewer::come() {
  if (!is_open() && !table_.has_left()) {
    connect(token);
  }
}

void Viewer::drop() {
  disconnect();
  version_ = 0;
}

void Viewer::follow(Game* game) {
  if (game_ != nullptr) {
    send(fmt::format(R"({{"type":"unwatch","game":"{}"}})", game_->id()));
  }
  game_ = game;
  watch();
}

void Viewer::watch() {
  version_ = 0;
  if (game_ != nullptr) {
    send(fmt::format(R"({{"type":"watch","game":"{}"}})", game_->id()));
  }
}

void Viewer::on_refused(const Reply& reply) {
  table_.count_refusal("socket", reply);
  table_.network().back_off(reply.retry_after, [this] { come(); });
}

void Viewer::on_closed() {
  tally_.fail("socket_closed", "the server closed a socket");
  version_ = 0;
  table_.network().back_off(250ms, [this] { come(); });
}

void Viewer::on_message(std::string_view text) {
  const std::size_t hash = std::hash<std::string_view>{}(text);
  if (version_ > 0 && game_->has_event(version_ + 1, hash)) {
    reach(version_ + 1);
    return;
  }
  try {
    examine(text, hash);
  } catch (const std::exception&) {
    tally_.fail("malformed_message", text);
    watch();
  }
}

void Viewer::examine(std::string_view text, std::size_t hash) {
  const json::value message = parse_briefly(text);
  const json::object& keys = message.as_object();
  const std::string_view type = text_at(message, "type");
  if (type == "error") {
    examine_refusal(message, text);
  } else if (game_ == nullptr || !keys.contains("game") || !keys.contains("version") ||
             text_at(message, "game") != game_->id()) {
    return;
  } else if (type == "snapshot") {
    if (number_at(message, "version") < version_) {
      tally_.fail("version_went_back", text);
    }
    game_->take_snapshot(message, text);
    reach(number_at(message, "version"));
  } else if (version_ > 0) {
    examine_event(message, text, hash);
  }
}

void Viewer::examine_event(const json::value& event, std::string_view text, std::size_t hash) {
  const int version = number_at(event, "version");
  const bool is_heartbeat = text_at(event, "type") == "heartbeat";
  if (version > version_ + (is_heartbeat ? 0 : 1)) {
    tally_.fail("version_gap", fmt::format("after {} came {}", version_, text));
    watch();
  } else if (version > version_) {
    game_->take_event(event, text, hash);
    reach(version);
  } else if (!is_heartbeat && !game_->has_repeated_a_roll()) {
    tally_.fail("event_repeated", text);
  }
}

void Viewer::examine_refusal(const json::value& refusal, std::string_view text) {
  const std::string_view code = text_at(refusal, "code");
  const bool is_roll = !refusal.at("request_id").is_null();
  // The clock or a stand-in can come before a roll.
  const bool was_overtaken = is_roll && (code == "stale_turn" || code == "not_playing");
  if (code == "unavailable" || code == "rate_limited" || was_overtaken) {
    tally_.refusals.count(fmt::format("{}:{}", is_roll ? "roll" : "watch", code));
  } else {
    tally_.fail(code, text);
  }
  table_.network().back_off(250ms, [this, is_roll] {
    if (is_roll) {
      table_.roll_again();
    } else if (version_ == 0) {
      watch();
    }
  });
}

void Viewer::reach(int version) {
  version_ = version;
  table_.on_progress(*this);
}

}  // namespace load
