#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/people/changed_users.hpp>

// A log holds users' ids. Their names are looked up, and looked up again when they change.
namespace serpentine::services {

// For those whom the events seat.
Task<> learn_names(Context& context, LiveGame& game, std::vector<table::Event>& events, bool is_public);

// Followers get a new snapshot where a name has changed, or a deleted user's words have gone.
Task<> update_games(Context& context, Games& games, const ChangedUsers& changed);

}  // namespace serpentine::services
