#pragma once

#include <serpentine/services/game_reader.hpp>
#include <serpentine/table/refusal.hpp>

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
