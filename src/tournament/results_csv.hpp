#pragma once

#include <serpentine/tournament/views.hpp>

namespace serpentine::tournament {

std::string results_csv(const View& view);

}  // namespace serpentine::tournament
