#pragma once

#include <boost/json/object.hpp>

#include <serpentine/analysis/review.hpp>

namespace serpentine {

boost::json::object to_json(const GameReview& review);

}  // namespace serpentine
