#pragma once

namespace serpentine::sql::schema {

constexpr auto k006Shared = R"sql(
-- The user whose deletion erases the board's title and labels from this game. Null if it has none of its own.
ALTER TABLE games ADD COLUMN board_author TEXT;
CREATE INDEX games_by_author ON games (board_author) WHERE board_author IS NOT NULL;
CREATE INDEX games_by_board ON games (board_id);

-- Likewise for the tournament's name and board. Empty for an organiser who was deleted before this column came.
ALTER TABLE tournaments ADD COLUMN organiser TEXT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
)sql";

}  // namespace serpentine::sql::schema
