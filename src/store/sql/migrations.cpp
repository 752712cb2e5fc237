#include <array>
#include <stdexcept>

#include <fmt/core.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/store/sql/authorship_upgrade.hpp>
#include <serpentine/store/sql/migrations.hpp>
#include <serpentine/store/sql/names.hpp>
#include <serpentine/store/sql/schema/001_first_release.hpp>
#include <serpentine/store/sql/schema/002_tournaments.hpp>
#include <serpentine/store/sql/schema/003_commit_receipts.hpp>
#include <serpentine/store/sql/schema/004_evidence.hpp>
#include <serpentine/store/sql/schema/005_names_and_merges.hpp>
#include <serpentine/store/sql/schema/006_authors.hpp>
#include <serpentine/store/sql/schema/007_gentle_vacuums.hpp>

namespace serpentine::sql {
namespace {

struct Migration {
  const char* shared;
  const char* sqlite_only;
  const char* postgres_only = "";
  void (*convert)(Connection&) = nullptr;  // What SQL cannot do. It runs after that.
};

// Numbered from 1 by position. A released migration is never edited; add another.
constexpr std::array kMigrations = {
    Migration{schema::k001Shared, schema::k001SqliteOnly},
    Migration{schema::k002Shared, ""},
    Migration{"", "", schema::k003PostgresOnly},
    Migration{schema::k004Shared, ""},
    Migration{schema::k005Shared, "", "", store::names::index_existing},
    Migration{schema::k006Shared, "", "", store::authorship::find_earlier_authors},
    Migration{"", "", schema::k007PostgresOnly},
};

std::size_t applied_migrations(Connection& connection) {
  return connection.query("SELECT COALESCE(MAX(version), 0) FROM schema_migrations", {})[0][0].integer();
}

void apply_migration(Connection& connection, std::size_t index) {
  const Migration& migration = kMigrations[index];
  const char* own = connection.dialect() == Dialect::sqlite ? migration.sqlite_only : migration.postgres_only;
  connection.run_script(std::string(migration.shared) + own);
  if (migration.convert != nullptr) {
    migration.convert(connection);
  }
  connection.query("INSERT INTO schema_migrations (version) VALUES ($1)", {index + 1});
}

}  // namespace

void migrate(Connection& connection) {
  if (connection.dialect() == Dialect::postgres) {
    // Nodes that start together take turns. The number only has to be the same for all of them.
    connection.run_script("SELECT pg_advisory_xact_lock(7365727065)");
  }
  connection.run_script("CREATE TABLE IF NOT EXISTS schema_migrations (version INTEGER PRIMARY KEY)");
  const std::size_t applied = applied_migrations(connection);
  if (applied > kMigrations.size()) {
    throw std::runtime_error(fmt::format("the database has schema {}, from a newer Serpentine; this one knows up to {}",
                                         applied, kMigrations.size()));
  }
  for (std::size_t index = applied; index < kMigrations.size(); ++index) {
    connection.run_unhurried([&] { apply_migration(connection, index); });
  }
}

bool is_of_first_release(Connection& connection) {
  constexpr std::size_t kMigrationsInFirstRelease = 2;
  return applied_migrations(connection) <= kMigrationsInFirstRelease;
}

void require_current_schema(Connection& connection) {
  if (const std::size_t applied = applied_migrations(connection); applied != kMigrations.size()) {
    throw std::runtime_error(fmt::format("the database has schema {} and this program has {}; use the server's version",
                                         applied, kMigrations.size()));
  }
}

std::string installation_key(Connection& connection) {
  connection.query("INSERT INTO settings (name, value) VALUES ('installation_key', $1) ON CONFLICT DO NOTHING",
                   {random_hex(32)});
  return connection.query("SELECT value FROM settings WHERE name = 'installation_key'", {})[0][0].text();
}

}  // namespace serpentine::sql
