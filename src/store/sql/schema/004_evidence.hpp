#pragma once

namespace serpentine::sql::schema {

constexpr auto k004Shared = R"sql(
-- A row for each chat message and each user who could read it. A report copies its evidence from here.
CREATE TABLE received_messages (
  reader_id TEXT NOT NULL REFERENCES users (id),
  author_id TEXT NOT NULL REFERENCES users (id),
  message_id TEXT NOT NULL,
  game_id TEXT,
  text TEXT NOT NULL,
  sent_at BIGINT NOT NULL,
  received_at BIGINT NOT NULL,
  PRIMARY KEY (reader_id, author_id, message_id)
);
CREATE INDEX received_messages_by_author ON received_messages (author_id, sent_at);
CREATE INDEX received_messages_by_age ON received_messages (received_at);

ALTER TABLE reports ADD COLUMN messages_left_out BIGINT NOT NULL DEFAULT 0;
CREATE INDEX reports_closed ON reports (closed_at) WHERE closed_at IS NOT NULL;

CREATE INDEX users_banned ON users (id) WHERE banned_at IS NOT NULL;
)sql";

}  // namespace serpentine::sql::schema
