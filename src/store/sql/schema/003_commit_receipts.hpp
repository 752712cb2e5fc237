#pragma once

namespace serpentine::sql::schema {

constexpr auto k003PostgresOnly = R"sql(
-- The number of each writer's latest transaction, by which it learns whether a COMMIT that got no reply took effect.
CREATE TABLE commit_receipts (
  writer BIGINT PRIMARY KEY,
  number BIGINT NOT NULL,
  written_at TIMESTAMPTZ NOT NULL
);
)sql";

}  // namespace serpentine::sql::schema
