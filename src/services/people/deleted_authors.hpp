#pragma once

#include <serpentine/services/context.hpp>
#include <serpentine/tournament/events.hpp>

// Takes a deleted user's words out of what has been read of a game or a tournament, and out of its live log too.
namespace serpentine::services {

enum class Words { kept, erased, unchecked };  // The last: the database could not be asked.

// The first also leaves the author's id in the settings, where a rematch inherits it.
Task<Words> erase_words_if_deleted(Context& context, table::Created& created);
Task<Words> erase_words_if_deleted(Context& context, tournament::Created& created);

}  // namespace serpentine::services
