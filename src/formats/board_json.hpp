#pragma once

#include <boost/json/value.hpp>

#include <serpentine/rules/board.hpp>

namespace serpentine {

// Reads a board's object, or a string that names a built-in board. Throws InvalidInput.
Board board_from_json(const boost::json::value& value);

// Writes every key, but "labels" only if there is one.
// Throws InvalidInput for a jump of your own kind, which the format has no place for.
boost::json::object to_json(const Board& board);

}  // namespace serpentine
