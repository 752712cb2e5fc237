#pragma once

#include <boost/json/object.hpp>

#include <serpentine/table/events.hpp>

// A board's title and the labels on its cells. They are what its author wrote, and no move depends on them.
namespace serpentine::table {

// Whether there is any, beside the title of a built-in board.
bool has_own_text(const Board& board);

// In a board's JSON. Gives whether there was any.
bool erase_own_text(boost::json::object& board);

// Too slow for the event loop.
Board without_own_text(const Board& board);

// Empty for a tournament's game, which has no host, and for a board with no text of its own.
std::optional<UserId> board_author_in(const Created& created);

}  // namespace serpentine::table
