#pragma once

namespace serpentine::sql::schema {

constexpr auto k002Shared = R"sql(
-- events is null until the tournament has ended, and then holds its log, one event a line.
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  events TEXT
);

-- Whoever organised or asked to enter. Only the log knows who is still in.
CREATE TABLE tournament_people (
  user_id TEXT NOT NULL,
  tournament_id TEXT NOT NULL REFERENCES tournaments (id),
  since BIGINT NOT NULL,
  PRIMARY KEY (user_id, tournament_id)
);
)sql";

}  // namespace serpentine::sql::schema
