#pragma once

#include <serpentine/services/games/game_log.hpp>

namespace serpentine::services {

// The one place where a seed is revealed.
class Records {
 public:
  explicit Records(Context& context) : context_(context) {}

  // As JSON text.
  Task<Refusable<std::string>> record(GameId id);

 private:
  Context& context_;
};

}  // namespace serpentine::services
