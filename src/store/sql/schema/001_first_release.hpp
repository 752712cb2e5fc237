#pragma once

namespace serpentine::sql::schema {

// Times are milliseconds since 1970.
constexpr auto k001Shared = R"sql(
CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
);

-- A guest has no password. Nodes watch changed_at to learn what another node or an operator has done.
CREATE TABLE users (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  password_hash TEXT,
  recovery_hash TEXT,
  banned_at BIGINT,
  deleted_at BIGINT,
  changed_at BIGINT
);
CREATE INDEX users_by_change ON users (changed_at) WHERE changed_at IS NOT NULL;

CREATE TABLE usernames (
  name_key TEXT PRIMARY KEY,
  user_id TEXT NOT NULL REFERENCES users (id)
);
CREATE INDEX usernames_by_user ON usernames (user_id);

CREATE TABLE relations (
  user_id TEXT NOT NULL REFERENCES users (id),
  other_id TEXT NOT NULL REFERENCES users (id),
  tie TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (user_id, other_id, tie)
);
CREATE INDEX relations_by_other ON relations (other_id, tie);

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
  ended_at BIGINT NOT NULL,
  board_name TEXT NOT NULL,
  seats INTEGER NOT NULL,
  power_ups INTEGER NOT NULL,
  is_public INTEGER NOT NULL,
  rated INTEGER NOT NULL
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
  ladders INTEGER NOT NULL,
  snakes INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
);
CREATE INDEX players_by_user ON players (user_id, ended_at, game_id);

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

-- The events in which a user named a further seat on their device, so that deleting the account can find them.
CREATE TABLE labels (
  user_id TEXT NOT NULL,
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  version BIGINT NOT NULL,
  PRIMARY KEY (game_id, version)
);
CREATE INDEX labels_by_user ON labels (user_id);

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

CREATE TABLE ratings (
  user_id TEXT PRIMARY KEY,
  hundredths BIGINT NOT NULL,
  games BIGINT NOT NULL,
  established INTEGER NOT NULL
);
CREATE INDEX ratings_in_order ON ratings (established DESC, hundredths DESC, user_id);

-- These do not refer to games, where a later ending can replace a row: a game is rated once.
CREATE TABLE rating_changes (
  game_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  game_number BIGINT NOT NULL,
  points_before BIGINT NOT NULL,
  points_after BIGINT NOT NULL,
  ended_at BIGINT NOT NULL,
  PRIMARY KEY (game_id, user_id)
);
CREATE INDEX rating_changes_by_user ON rating_changes (user_id, game_number);

CREATE TABLE reports (
  id TEXT PRIMARY KEY,
  created_at BIGINT NOT NULL,
  reporter_id TEXT NOT NULL REFERENCES users (id),
  subject_id TEXT NOT NULL REFERENCES users (id),
  subject_name TEXT NOT NULL,
  reason TEXT NOT NULL,
  game_id TEXT,
  messages TEXT NOT NULL,
  closed_at BIGINT
);
CREATE INDEX reports_open ON reports (created_at) WHERE closed_at IS NULL;
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_subject ON reports (subject_id);

CREATE TABLE filtered_words (
  word TEXT PRIMARY KEY
);
INSERT INTO filtered_words (word) VALUES
  ('*fuck*'), ('*nigger*'), ('*faggot*'), ('*bitch*'), ('*asshole*'), ('*arsehole*'), ('*wanker*'), ('*hitler*'),
  ('*dildo*'), ('*blowjob*'), ('*bullshit*'), ('*shithead*'), ('*dickhead*'), ('*whore*'), ('*vagina*'), ('shit'),
  ('cunt'), ('cock'), ('pussy'), ('penis'), ('tits'), ('slut'), ('twat'), ('ass'), ('arse'), ('anal'), ('cum'), ('sex'),
  ('sexy'), ('porn'), ('rape'), ('rapist'), ('nazi'), ('nigga'), ('fag'), ('retard'), ('bastard'), ('pedo'), ('kkk');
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
