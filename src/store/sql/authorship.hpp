#pragma once

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/tournament/events.hpp>

// Whose words a game's board and a tournament carry. Other people's games keep those words only until their author is
// deleted.
namespace serpentine::store::authorship {

constexpr auto kErasedTournamentName = "Tournament";

struct Author {
  UserId id;
  bool deleted = false;
};

// For a board that has text of its own. `settings.board_author` must be as table::board_author_in() gives it.
Author of_game(sql::Connection& connection, const GameId& id, const table::Settings& settings);

Author of_tournament(sql::Connection& connection, const TournamentId& id);

// The first event of a game's or a tournament's log, without its author's words. A damaged one is left as it is.
std::string without_words(const std::string& created);

// Gives the id of the board's row.
std::string insert_definition(sql::Connection& connection, const std::string& definition);

void erase_from_tournament(sql::Connection& connection, const TournamentId& id);

// From all that has been archived. No archive may be written meanwhile, as it could share a board's row.
void erase_words_of(sql::Connection& connection, const UserId& author);

}  // namespace serpentine::store::authorship
