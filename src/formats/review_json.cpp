#include <serpentine/formats/json_values.hpp>
#include <serpentine/formats/review_json.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

json::object turning_point_json(const TurningPoint& point) {
  return {{"turn", point.turn},
          {"seat", point.seat},
          {"swing", point.swing},
          {"cause", point.cause == Cause::dice ? "dice" : "choice"}};
}

json::object player_json(const PlayerReview& player) {
  return {
      {"start", player.start},         {"dice", player.dice},
      {"choices", player.choices},     {"others", player.others},
      {"result", player.result},       {"gained", player.gained},
      {"decisions", player.decisions}, {"best_choices", player.best_choices},
  };
}

json::object rated_option_json(const RatedOption& option) {
  return {{"item", or_null(option.item)}, {"to", option.to}, {"chance", option.chance}};
}

json::object choice_json(const ReviewedChoice& choice) {
  return {{"turn", choice.turn},
          {"seat", choice.seat},
          {"item", or_null(choice.item)},
          {"best", or_null(choice.best)},
          {"cost", choice.cost},
          {"gain", choice.gain},
          {"options", array_of(choice.options, rated_option_json)}};
}

}  // namespace

json::object to_json(const GameReview& review) {
  return {{"exact", review.exact},
          {"chances", array_of(review.chances, [](const std::vector<double>& by_seat) { return array_of(by_seat); })},
          {"turning_points", array_of(review.turning_points, turning_point_json)},
          {"players", array_of(review.players, player_json)},
          {"choices", array_of(review.choices, choice_json)}};
}

}  // namespace serpentine
