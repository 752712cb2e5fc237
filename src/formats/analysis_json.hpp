#pragma once

#include <boost/json/object.hpp>

#include <serpentine/analysis/analysis.hpp>

namespace serpentine {

// Every key is always there. A part that the analysis left out is null.
boost::json::object to_json(const Analysis& analysis);

boost::json::object to_json(const Simulation& simulation);

}  // namespace serpentine
