#pragma once

#include "settings.hpp"

namespace load {

/// Sets up the tables, runs the phases and has the records checked, printing a line of JSON for each step: any number
/// of `setting_up`, then `ready`, then for each phase its `interval`s and a `phase`, and last the `total`.
/// Returns whether every check passed.
bool conduct(const Settings& settings);

}  // namespace load
