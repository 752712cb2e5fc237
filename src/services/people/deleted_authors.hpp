#pragma once

#include <serpentine/services/context.hpp>
#include <serpentine/tournament/events.hpp>

// Takes a deleted user's words out of what has been read of a game or a tournament, and out of its live log too.
namespace serpentine::services {

enum class Words { kept, erased, unchecked };  // The last: the database could not be asked.

// These two also leave the author's id in the settings, where a rematch inherits it.
Task<Words> erase_words_if_deleted(Context& context, table::Created& created);
Task<Words> erase_words_if_deleted(Context& context, GameId id, table::Settings& settings);

Task<Words> erase_words_if_deleted(Context& context, TournamentId id, tournament::Settings& settings);

}  // namespace serpentine::services
