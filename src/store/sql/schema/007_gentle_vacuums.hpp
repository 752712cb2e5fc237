#pragma once

namespace serpentine::sql::schema {

constexpr auto k007PostgresOnly = R"sql(
-- These grow by thousands of rows a second. At its usual pace PostgreSQL's upkeep of them takes a whole core for seconds,
-- which games on the same machine feel. No query looks events up by their text, so that needs no statistics.
ALTER TABLE moves SET (autovacuum_vacuum_cost_delay = 20), ALTER event SET STATISTICS 0;
ALTER TABLE other_events SET (autovacuum_vacuum_cost_delay = 20), ALTER event SET STATISTICS 0;
)sql";

}  // namespace serpentine::sql::schema
