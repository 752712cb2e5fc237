#pragma once

#include <boost/json/object.hpp>

#include <serpentine/gateway/api_routes.hpp>

// What more than one of the lobby's routes writes.
namespace serpentine::gateway {

boost::json::array dice_json(const store::DiceStatistics& statistics);
boost::json::object past_game_json(const store::past_games::Game& game, const UserId& user);
boost::json::object rating_point_json(const store::ratings::Change& change);
boost::json::object circle_json(const services::Circle& circle);
const char* relation_name(services::Relation relation);

Response empty_reply();

}  // namespace serpentine::gateway
