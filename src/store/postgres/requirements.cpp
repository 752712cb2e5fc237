#include <stdexcept>

#include <fmt/core.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/postgres/requirements.hpp>

namespace serpentine::store {
namespace {

void require_unicode(sql::Connection& connection) {
  const std::string encoding = connection.query("SHOW server_encoding", {})[0][0].text();
  if (encoding != "UTF8" && encoding != "SQL_ASCII") {
    throw InvalidInput(fmt::format("the database's encoding is {}; names in any script need UTF8", encoding));
  }
}

// Since version 15, only a database's owner has this right by default. GRANT ALL ON DATABASE does not give it.
void require_right_to_create_tables(sql::Connection& connection) {
  const sql::Rows lacking = connection.query(
      "SELECT quote_ident(current_user), quote_ident(current_database()) "
      "WHERE has_schema_privilege(current_schema(), 'CREATE') IS NOT TRUE",
      {});
  if (!lacking.empty()) {
    throw std::runtime_error(
        fmt::format("the PostgreSQL role {0} may not create tables in the database {1}; make it the owner, with "
                    "ALTER DATABASE {1} OWNER TO {0}",
                    lacking[0][0].text(), lacking[0][1].text()));
  }
}

}  // namespace

void require_suitable_database(sql::Connection& connection) {
  require_unicode(connection);
  require_right_to_create_tables(connection);
}

}  // namespace serpentine::store
