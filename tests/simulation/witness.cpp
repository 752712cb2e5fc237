#include "witness.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/fairness/verify.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/messages.hpp>

namespace serpentine::simulation {

void Witness::saw_message(const std::string& text, const boost::json::value& message) {
  fingerprint = fingerprint * 31 + std::hash<std::string>{}(text);
  const auto* id = message.as_object().if_contains("game");
  if (id == nullptr) {
    return;
  }
  Game& game = games_[id->as_string().c_str()];
  game.all_messages += text;
  if (message.at("type") == "moved" || message.at("type") == "thrown") {
    game.moves.push_back(message);
  } else if (message.at("type") == "chances") {
    ++seen["chances"];
  } else if (message.at("type") == "error") {
    ++seen[message.at("code").as_string().c_str()];
    if (message.at("code") == "internal" || message.at("code") == "bad_request") {
      object("the server said " + text);
    }
  }
}

void Witness::saw_record(const boost::json::value& record, Time now) {
  if (record.at("server_seed").is_null()) {
    return;
  }
  Game& game = games_[record.at("id").as_string().c_str()];
  if (game.revealed && *game.revealed != record) {
    object("a game's record changed after its seed was revealed");
  }
  game.revealed = record;
  game.revealed_at = std::min(game.revealed_at, now);
}

void Witness::check_game(const GameId& id, const store::StoredGame& stored, const std::set<UserId>& diligent_users) {
  Game& game = games_[id];
  const table::History history = table::read_history(stored.events);
  const Record record = table::make_record(history, ServerSeed::from_hex(stored.server_seed));
  if (const auto problem = find_problem(record)) {
    object("the record does not verify: " + *problem);
  }
  if (game.revealed && boost::json::serialize(*game.revealed) != boost::json::serialize(to_json(record))) {
    object("the archive differs from the record that was revealed");
  }
  if (history.events.back().at > game.revealed_at) {
    object("a game went on after its seed was revealed");
  }
  if (game.all_messages.contains(stored.server_seed)) {
    object("the seed was sent on a socket");
  }
  check_announcements(game, history);
  check_log(history, diligent_users);
  check_choices(history);
  const table::State& state = history.state;
  game.last = {.version = state.version, .status = name_of(state.status), .positions = state.positions};
}

void Witness::check_announcements(const Game& game, const table::History& history) {
  std::map<std::int64_t, boost::json::value> first_faces;
  for (const boost::json::value& move : game.moves) {
    const Version version = move.at("version").as_int64();
    const bool kept = version <= std::ssize(history.events) &&
                      table::move_message(table::encode(history.events[version - 1]), history.state.id, version) ==
                          boost::json::serialize(move);
    if (!kept) {
      object("an announced move is not in the log: " + boost::json::serialize(move));
    }
    const auto& faces = first_faces.try_emplace(move.at("turn").as_int64(), move.at("faces")).first->second;
    if (faces != move.at("faces")) {
      object("one turn was thrown with two different results");
    }
  }
}

void Witness::check_log(const table::History& history, const std::set<UserId>& diligent_users) {
  std::set<std::string> requests;
  for (const table::Event& event : history.events) {
    ++seen[std::visit([](const auto& what) { return what.kType; }, event.what)];
    if (const auto* moved = std::get_if<table::Moved>(&event.what)) {
      ++seen[fmt::format("moved_by_{}", name_of(moved->by))];
      if (moved->request_id && !requests.insert(*moved->request_id).second) {
        object("a request was applied twice: " + *moved->request_id);
      }
    } else if (const auto* departed = std::get_if<table::Departed>(&event.what)) {
      ++seen[fmt::format("departed_{}", name_of(departed->reason))];
      if (diligent_users.contains(*history.state.seats[departed->seat].user)) {
        object(fmt::format("a player who did their part forfeited: {}", name_of(departed->reason)));
      }
    }
  }
  if (history.state.ending->reason == table::EndReason::expired &&
      std::ranges::any_of(diligent_users, [&](const UserId& user) { return history.state.member(user) != nullptr; })) {
    object("a game expired under a player who did their part");
  }
}

void Witness::check_choices(const table::History& history) {
  const table::Thrown* pending = nullptr;
  std::set<std::string> requests;
  for (const table::Event& event : history.events) {
    const auto* departed = std::get_if<table::Departed>(&event.what);
    if (const auto* thrown = std::get_if<table::Thrown>(&event.what)) {
      if (std::exchange(pending, thrown) != nullptr) {
        object("the dice were thrown again while a choice was pending");
      }
      if (thrown->request_id && !requests.insert(*thrown->request_id).second) {
        object("a request threw twice: " + *thrown->request_id);
      }
    } else if (const auto* moved = std::get_if<table::Moved>(&event.what)) {
      if (moved->request_id && !requests.insert(*moved->request_id).second) {
        object("a request both threw and chose: " + *moved->request_id);
      }
      check_choice(std::exchange(pending, nullptr), *moved);
    } else if (departed != nullptr && pending != nullptr) {
      ++seen["departed_during_choice"];
      if (departed->seat == pending->offer.seat) {
        object("a player left a throw behind for the next");
      }
    }
  }
}

void Witness::check_choice(const table::Thrown* thrown, const table::Moved& moved) {
  if (moved.turn.item && (thrown == nullptr || moved.by == table::Thrower::clock)) {
    object("an item was spent that nobody chose");
  }
  if (thrown == nullptr) {
    return;
  }
  ++seen[fmt::format("chosen_by_{}", name_of(moved.by))];
  seen["item_gained"] += moved.turn.power_ups->gained ? 1 : 0;
  if (moved.turn.seat != thrown->offer.seat || moved.turn.faces != thrown->offer.faces) {
    object("a move is not the one that was thrown");
  }
}

// Each user plays one game.
void Witness::check_ratings(const store::StoredGame& stored, sql::Connection& connection) {
  const table::History history = table::read_history(stored.events);
  const table::State& state = history.state;
  const bool counts = table::counts_for_ratings(history);
  seen["rated"] += counts ? 1 : 0;
  std::vector<lobby::Rating> due(state.seats.size());
  if (counts) {
    due = store::ratings::after(state, due);
  }
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    const std::optional<UserId>& user = state.seats[seat].user;
    if (user && store::ratings::of(connection, *user) != due[seat]) {
      object("a rating is not what one reckoning of the game gives");
    }
  }
}

void Witness::check_view(const GameId& id, const View& view) {
  const View& last = games_[id].last;
  if (view.version != last.version || view.status != last.status || view.positions != last.positions) {
    object(fmt::format("a client stopped at version {} ({}), but the game is at {} ({})", view.version, view.status,
                       last.version, last.status));
  }
}

}  // namespace serpentine::simulation
