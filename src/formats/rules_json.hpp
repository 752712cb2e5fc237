#pragma once

#include <boost/json/value.hpp>

#include <serpentine/rules/rule_set.hpp>

namespace serpentine {

// Reads a rule set's object, or a string that names a preset. Throws InvalidInput.
RuleSet rules_from_json(const boost::json::value& value);

// Writes every setting, so the result does not depend on any preset. Fair dice have no "weights".
boost::json::object to_json(const RuleSet& rules);

}  // namespace serpentine
