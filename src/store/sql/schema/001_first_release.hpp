#pragma once

namespace serpentine::sql::schema {

// Times are milliseconds since 1970.
constexpr auto k001Shared = R"sql(
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
);

CREATE TABLE users (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users (id),
  created_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id);

-- The id is the SHA-256 of the definition, so games on one board share its row.
CREATE TABLE boards (
  id TEXT PRIMARY KEY,
  definition TEXT NOT NULL
);

-- What users keep in the studio. No game refers to these, so they can change.
CREATE TABLE saved_boards (
  id TEXT PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users (id),
  name TEXT NOT NULL,
  size INTEGER NOT NULL,
  definition TEXT NOT NULL,
  rules TEXT NOT NULL,
  updated_at BIGINT NOT NULL
);
CREATE INDEX saved_boards_by_user ON saved_boards (user_id, updated_at);

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  board_id TEXT NOT NULL REFERENCES boards (id),
  rules TEXT NOT NULL,
  status TEXT NOT NULL,
  end_reason TEXT NOT NULL,
  commitment TEXT NOT NULL,
  server_seed TEXT NOT NULL,
  first_seat INTEGER,
  turns INTEGER NOT NULL,
  version BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  ended_at BIGINT NOT NULL
);
CREATE INDEX games_by_end ON games (ended_at);

CREATE TABLE players (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  user_id TEXT,
  label TEXT,
  bot TEXT,
  client_seed TEXT NOT NULL,
  position INTEGER NOT NULL,
  rank INTEGER,
  departure TEXT,
  ended_at BIGINT NOT NULL,
  PRIMARY KEY (game_id, seat)
);
CREATE INDEX players_by_user ON players (user_id, ended_at);

-- Between them, moves and other_events hold every event of a game exactly as its log did.
CREATE TABLE moves (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  faces TEXT NOT NULL,
  from_cell INTEGER NOT NULL,
  to_cell INTEGER NOT NULL,
  version BIGINT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game_id, turn)
);

CREATE TABLE other_events (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  version BIGINT NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (game_id, version)
);

-- The subject is a user's id, or 'server'.
CREATE TABLE dice_counts (
  subject TEXT NOT NULL,
  faces INTEGER NOT NULL,
  face INTEGER NOT NULL,
  throws BIGINT NOT NULL,
  PRIMARY KEY (subject, faces, face)
);

CREATE TABLE dice_audits (
  subject TEXT PRIMARY KEY,
  due_at BIGINT,
  investigations BIGINT NOT NULL DEFAULT 0,
  games_verified BIGINT NOT NULL DEFAULT 0,
  games_failed BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX dice_audits_due ON dice_audits (due_at) WHERE due_at IS NOT NULL;
)sql";

// The live logs, which a cluster keeps in Redis.
constexpr auto k001SqliteOnly = R"sql(
CREATE TABLE live_logs (
  id TEXT PRIMARY KEY,
  secret TEXT NOT NULL,
  code TEXT NOT NULL,
  members TEXT NOT NULL,
  closed INTEGER NOT NULL DEFAULT 0
);

-- No index but the row number, so an append touches one page. The server keeps each log's row numbers in memory.
CREATE TABLE journal (
  entry INTEGER PRIMARY KEY,
  log_id TEXT NOT NULL,
  event TEXT NOT NULL
);
)sql";

}  // namespace serpentine::sql::schema
