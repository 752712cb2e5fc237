#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include <serpentine/formats/json.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/socket_frame.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::gateway {
namespace {

constexpr auto kTypeNames = std::to_array<std::string_view>(
    {"watch", "unwatch", "roll", "choose", "ping", "watch_tournament", "unwatch_tournament"});
constexpr auto kViewNames = std::to_array<std::string_view>({"overview", "you", "standings", "round"});

void check_request_id(const std::string& id) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  const auto characters = static_cast<std::size_t>(std::ranges::count_if(id, starts_character));
  if (characters == 0 || characters > limits::kRequestIdCharacters) {
    throw InvalidInput(fmt::format("\"request_id\" must be 1 to {} characters", limits::kRequestIdCharacters));
  }
}

tournament::Page read_page(const ObjectReader& reader) {
  const auto number = [&](std::string_view key, int min, int max) {
    reader.require(key);
    return static_cast<int>(*reader.integer(key, min, max));
  };
  reader.require("view");
  tournament::Page page{.kind = *reader.choice<tournament::PageKind>("view", kViewNames)};
  if (page.kind == tournament::PageKind::round) {
    page.round = number("round", 1, tournament::kMaxEntrants);
  }
  if (page.kind == tournament::PageKind::round || page.kind == tournament::PageKind::standings) {
    page.from = number("from", 0, tournament::kMaxEntrants);
    page.count = number("count", 1, tournament::kMaxRowsOnPage);
  }
  return page;
}

void fill(Frame& frame, std::string_view text) {
  const boost::json::value value = parse_json(text);
  const ObjectReader reader(value, "the message");
  if (reader.find_non_null("request_id") != nullptr) {
    frame.request_id = reader.text("request_id");
  }
  reader.require("type");
  frame.type = *reader.choice<FrameType>("type", kTypeNames);
  if (frame.type == FrameType::watch_tournament || frame.type == FrameType::unwatch_tournament) {
    frame.tournament = reader.required_text("tournament");
    frame.page = read_page(reader);
  } else if (frame.type != FrameType::ping) {
    frame.game = reader.required_text("game");
  }
  if (frame.type == FrameType::watch) {
    frame.chances = reader.boolean("chances").value_or(false);
  }
  if (frame.type == FrameType::choose && !reader.require("item").is_null()) {
    frame.item = reader.text("item");
  }
  if (frame.type == FrameType::roll || frame.type == FrameType::choose) {
    check_request_id(reader.required_text("request_id"));
    reader.require("expected_turn");
    frame.expected_turn = static_cast<int>(*reader.integer("expected_turn", 0, std::numeric_limits<int>::max()));
  }
}

}  // namespace

Frame read_frame(std::string_view text) {
  Frame frame;
  try {
    fill(frame, text);
  } catch (const InvalidInput& error) {
    frame.problem = error.what();
  }
  return frame;
}

}  // namespace serpentine::gateway
