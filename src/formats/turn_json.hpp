#pragma once

#include <boost/json/value.hpp>

#include <serpentine/rules/offer.hpp>

namespace serpentine {

// Checks only the shape, not that the turn follows the rules, and ignores unknown keys. Throws InvalidInput.
TurnResult turn_from_json(const boost::json::value& value);

boost::json::object to_json(const TurnResult& turn);

Offer offer_from_json(const boost::json::value& value);
boost::json::object to_json(const Offer& offer);

}  // namespace serpentine
