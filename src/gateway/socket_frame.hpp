#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <serpentine/tournament/pages.hpp>

namespace serpentine::gateway {

enum class FrameType { watch, unwatch, roll, choose, ping, watch_tournament, unwatch_tournament };

// What a client sent, as far as it could be read: a refusal names the request and the game if it can.
struct Frame {
  FrameType type = FrameType::ping;
  std::optional<std::string> game;
  std::optional<std::string> tournament;
  tournament::Page page;
  std::optional<std::string> request_id;
  int expected_turn = 0;
  std::optional<std::string> item;
  bool chances = false;
  std::optional<std::string> problem;
};

Frame read_frame(std::string_view text);

}  // namespace serpentine::gateway
