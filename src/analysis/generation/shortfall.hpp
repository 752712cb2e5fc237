#pragma once

#include <span>
#include <string>

#include <serpentine/analysis/generator.hpp>

namespace serpentine::generation {

// What a search that found nothing has learnt.
struct Shortfall {
  TurnRange asked;  // Both ends are the same for a target.
  std::span<const double> lengths_seen;
  bool ran_out_of_work = false;  // Before the fresh starts were done, so that another seed might do better.
  bool may_go_lower = false;
  bool may_go_higher = false;
};

// The refusal's message.
std::string explain(const Shortfall& shortfall);

}  // namespace serpentine::generation
