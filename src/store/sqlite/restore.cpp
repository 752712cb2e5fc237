#include <serpentine/async/at_once.hpp>
#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/log_kinds.hpp>
#include <serpentine/store/sql/settings.hpp>
#include <serpentine/store/sqlite/restore.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>
#include <serpentine/table/decide.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::store {
namespace {

constexpr std::size_t kGamesEndedAtOnce = 256;

constexpr auto kLatestTimeStored =
    "SELECT COALESCE(MAX(at), 0) FROM (SELECT MAX(created_at) AS at FROM sessions "
    "UNION ALL SELECT MAX(changed_at) FROM users UNION ALL SELECT MAX(ended_at) FROM games)";

constexpr auto kWhatARestoreUndoes =
    "Everything after that time is undone. Accounts deleted since are back, with their data. Bans, renames and blocks "
    "made since are lifted. Old passwords, recovery codes and signed-out sessions work again. Later accounts, games, "
    "ratings, boards and reports are gone. Unrated games and tournaments resume, though their dice may be known.";

constexpr auto kWhatToDoAfterARestore =
    "Repeat later bans, renames and changes to the word filter with 'serpentine admin', and ask users to repeat "
    "deletions, blocks and changes of password.";

// The events that end the game, if it is rated. A damaged log cannot be played on, so it needs none.
std::vector<std::string> ending_if_rated(const Slice& slice, Time now) {
  std::vector<std::string> ending;
  try {
    const table::State state = table::read_history(slice.events).state;
    if (state.settings.rated) {
      const table::Pace pace;
      const ServerSeed seed = ServerSeed::from_hex(slice.secret);
      const auto decision = table::decide(state, table::Direct{.cancelled = true}, {now, pace, seed});
      std::ranges::transform(decision.value().events, std::back_inserter(ending), table::encode);
    }
  } catch (const std::exception& error) {
    log_error("unreadable_game", {{"error", error.what()}});
  }
  return ending;
}

Task<> end_if_rated(LiveLog& log, const LogId& id, Time now, std::int64_t& ended) {
  if (const std::optional<LogName> name = name_of_log(id); !name || name->kind != LogKind::game) {
    co_return;
  }
  const Slice slice = co_await log.read(id, 0, kAllEvents);
  const std::vector<std::string> ending = ending_if_rated(slice, now);
  if (ending.empty()) {
    co_return;
  }
  if (!co_await log.append({id, slice.epoch, slice.version, ending, std::nullopt, Listing{}, true})) {
    throw Unavailable("a rated game in the backup could not be ended");
  }
  ++ended;
}

}  // namespace

void mark_if_backup(const std::filesystem::path& file) {
  SqliteConnection connection(file, SqliteConnection::Access::write_as_is);
  if (connection.query("PRAGMA journal_mode", {})[0][0].text() != "wal" && connection.has_table("settings") &&
      !settings::find(connection, settings::kBackupOf)) {
    const std::int64_t latest = connection.query(kLatestTimeStored, {})[0][0].integer();
    settings::set(connection, settings::kBackupOf, std::to_string(latest));
  }
}

Task<> finish_restore(Backend& backend, Time now) {
  sql::Database& database = backend.database();
  const std::optional<std::string> moment = co_await database.ask(
      [](sql::Connection& connection) { return settings::find(connection, settings::kBackupOf); });
  if (!moment) {
    co_return;
  }
  const sql::Rows open = co_await database.select("SELECT id FROM live_logs WHERE closed = 0", {});
  std::int64_t ended = 0;
  co_await at_once(open.size(), kGamesEndedAtOnce,
                   [&](std::size_t index) { return end_if_rated(backend.log(), open[index][0].text(), now, ended); });
  log_warning("restored_from_backup", {{"as_of", settings::readable_time(*moment)},
                                       {"rated_games_ended_unrated", ended},
                                       {"effect", kWhatARestoreUndoes},
                                       {"fix", kWhatToDoAfterARestore}});
  co_await database.write([](sql::Connection& connection) { settings::remove(connection, settings::kBackupOf); });
}

}  // namespace serpentine::store
