#pragma once

#include <serpentine/base/refusal.hpp>
#include <serpentine/services/games/game_reader.hpp>

namespace serpentine::services {

// The one place where a seed is revealed.
class Records {
 public:
  Records(Context& context, GameReader& reader) : context_(context), reader_(reader) {}

  // As JSON text.
  Task<Refusable<std::string>> record(GameId id);

 private:
  Context& context_;
  GameReader& reader_;
};

}  // namespace serpentine::services
