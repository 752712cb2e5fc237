#include <fmt/chrono.h>

#include <serpentine/store/sql/settings.hpp>

namespace serpentine::store::settings {

std::optional<std::string> find(sql::Connection& connection, const char* name) {
  if (!connection.has_table("settings")) {
    return std::nullopt;
  }
  const sql::Rows rows = connection.query("SELECT value FROM settings WHERE name = $1", {name});
  return rows.empty() ? std::nullopt : rows[0][0].optional_text();
}

void set(sql::Connection& connection, const char* name, const std::string& value) {
  connection.query("INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2",
                   {name, value});
}

void remove(sql::Connection& connection, const char* name) {
  connection.query("DELETE FROM settings WHERE name = $1", {name});
}

std::string readable_time(const std::string& value) {
  const std::time_t seconds = std::stoll(value) / 1000;
  return fmt::format("{:%Y-%m-%d %H:%M:%S} UTC", fmt::gmtime(seconds));
}

}  // namespace serpentine::store::settings
