#pragma once

#include <serpentine/analysis/generation/sketch.hpp>
#include <serpentine/analysis/generator.hpp>

namespace serpentine::generation {

// How many jumps of one kind a board may have.
struct Count {
  Span at_first;
  Span usual;    // What suits the difficulty.
  Span at_need;  // When nothing else reaches the wanted length.
};

struct Counts {
  Count ladders;
  Count snakes;
  int most_jumps = 0;

  const Count& of(Kind kind) const { return kind == Kind::ladder ? ladders : snakes; }
};

// Throws InvalidInput if the request fixes more jumps than the board has room for.
Counts counts_for(const GeneratorRequest& request, Difficulty difficulty, const Board& blank);

}  // namespace serpentine::generation
