#pragma once

namespace serpentine::sql::schema {

constexpr auto k005Shared = R"sql(
-- What each name looks like. The kind is 'guest', 'account', or 'withdrawn' for one that the operator took away.
CREATE TABLE likenesses (
  likeness TEXT NOT NULL,
  kind TEXT NOT NULL,
  user_id TEXT NOT NULL REFERENCES users (id),
  PRIMARY KEY (likeness, kind, user_id)
);
CREATE INDEX likenesses_by_user ON likenesses (user_id);

-- For a guest who was brought into an account. They count as deleted.
ALTER TABLE users ADD COLUMN merged_into TEXT;
CREATE INDEX users_by_merge ON users (merged_into) WHERE merged_into IS NOT NULL;
)sql";

}  // namespace serpentine::sql::schema
