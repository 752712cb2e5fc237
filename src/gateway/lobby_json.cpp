#include <numeric>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/gateway/lobby_json.hpp>
#include <serpentine/gateway/replies.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

json::object past_seat_json(const store::past_games::Seat& seat) {
  return {
      {"name", seat.name}, {"user_id", or_null(seat.user)}, {"bot", or_null(seat.bot)}, {"rank", or_null(seat.rank)}};
}

json::object friend_json(const services::Friend& person) {
  return {{"user", user_json(person.user)}, {"status", name_of(person.status)}, {"game", or_null(person.public_game)}};
}

}  // namespace

json::array dice_json(const store::DiceStatistics& statistics) {
  return array_of(statistics.dice, [](const FaceCounts& counts) {
    const std::int64_t throws = std::reduce(counts.begin(), counts.end());
    return json::object{{"faces", counts.size()},
                        {"throws", throws},
                        {"counts", array_of(counts)},
                        {"expected", static_cast<double>(throws) / static_cast<double>(counts.size())}};
  });
}

json::object past_game_json(const store::past_games::Game& game, const UserId& user) {
  const auto own = std::ranges::find(game.seats, user, &store::past_games::Seat::user);
  return {
      {"id", game.at.id},
      {"ended_at", game.at.ended_at},
      {"board", game.board},
      {"public", game.is_public},
      {"rated", game.rated},
      {"power_ups", game.power_ups},
      {"rank", or_null(own == game.seats.end() ? std::nullopt : own->rank)},
      {"rating_change", or_null(game.rating_change)},
      {"seats", array_of(game.seats, past_seat_json)},
  };
}

json::object rating_point_json(const store::ratings::Change& change) {
  return {{"at", to_millis(change.at)}, {"rating", change.after}, {"game", change.game}};
}

json::object circle_json(const services::Circle& circle) {
  return {{"friends", array_of(circle.located, friend_json)},
          {"asking", array_of(circle.asking, user_json)},
          {"asked", array_of(circle.asked, user_json)},
          {"blocked", array_of(circle.blocked, user_json)},
          {"muted", array_of(circle.muted, user_json)}};
}

// The word itself is taken in C++.
const char* relation_name(services::Relation relation) {
  return relation == services::Relation::friends ? "friend" : name_of(relation);
}

Response empty_reply() {
  return json_reply({});
}

}  // namespace serpentine::gateway
