#pragma once

#include <serpentine/services/game_reader.hpp>
#include <serpentine/table/refusal.hpp>

namespace serpentine::services {

// The one place where a seed is revealed.
class Records {
 public:
  Records(Context& context, GameReader& reader)
      : context_(context), reader_(reader), archive_(context.backend.database()) {}

  // As JSON text.
  Task<Refusable<std::string>> record(GameId id);

 private:
  Task<> secure_ending(const GameSlice& slice, table::History history);

  Context& context_;
  GameReader& reader_;
  store::Archive archive_;
};

}  // namespace serpentine::services
