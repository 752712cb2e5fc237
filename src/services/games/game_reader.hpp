#pragma once

#include <serpentine/services/context.hpp>
#include <serpentine/store/sql/archive.hpp>

namespace serpentine::services {

struct GameSlice : store::Slice {
  bool archived = false;
};

// Reads a game's events from wherever they are.
class GameReader {
 public:
  explicit GameReader(Context& context) : context_(context), archive_(context.backend.database()) {}

  Task<GameSlice> read(const GameId& id, Version after = 0, int limit = store::kAllEvents);

 private:
  Context& context_;
  store::Archive archive_;
};

}  // namespace serpentine::services
