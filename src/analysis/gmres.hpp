#pragma once

#include <functional>

#include <serpentine/analysis/budget.hpp>
#include <serpentine/analysis/sparse_matrix.hpp>

namespace serpentine {

using LinearMap = std::function<ByCell(const ByCell&)>;

// One cycle of GMRES (Saad and Schultz): an x that brings map(x) close to `target`, which must not be all zeros.
ByCell gmres_cycle(const LinearMap& map, const ByCell& target, Budget& budget);

}  // namespace serpentine
