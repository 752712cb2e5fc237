#include <serpentine/store/local/local_chat_log.hpp>
#include <serpentine/store/local/local_notifications.hpp>
#include <serpentine/store/local/local_presence.hpp>
#include <serpentine/store/local/local_queue.hpp>
#include <serpentine/store/local/local_rate_limiter.hpp>
#include <serpentine/store/sql/migrations.hpp>
#include <serpentine/store/sql/sql_accounts.hpp>
#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/journal.hpp>
#include <serpentine/store/sqlite/moved_folder.hpp>
#include <serpentine/store/sqlite/restore.hpp>
#include <serpentine/store/sqlite/sqlite_backend.hpp>
#include <serpentine/store/sqlite/sqlite_database.hpp>

namespace serpentine::store {
namespace {

class SqliteBackend final : public Backend {
 public:
  SqliteBackend(Scheduler& scheduler, const std::filesystem::path& folder, Purpose purpose)
      : scheduler_(scheduler), purpose_(purpose), folder_(folder), database_(scheduler, database_file(folder)) {}

  Task<> open() override {
    co_await database_.write([this](sql::Connection& connection) {
      if (purpose_ == Purpose::use) {
        refuse_if_moved(connection);
      }
      sql::migrate(connection);
      installation_key_ = sql::installation_key(connection);
    });
    co_await journal_.load();
    co_await finish_restore(*this, scheduler_.now());
  }

  Task<> close() override { co_return; }

  LiveLog& log() override { return journal_; }
  Presence& presence() override { return presence_; }
  Notifications& notifications() override { return notifications_; }
  RateLimiter& rate_limiter() override { return rate_limiter_; }
  Queue& queue() override { return queue_; }
  ChatLog& chat_log() override { return chat_log_; }
  Accounts& accounts() override { return accounts_; }
  sql::Database& database() override { return database_; }
  const std::string& installation_key() const override { return installation_key_; }

 private:
  Scheduler& scheduler_;
  Purpose purpose_;
  DataFolder folder_;
  SqliteDatabase database_;
  Journal journal_{database_};
  SqlAccounts accounts_{database_};
  LocalQueue queue_{journal_};
  LocalChatLog chat_log_;
  LocalPresence presence_;
  LocalNotifications notifications_;
  LocalRateLimiter rate_limiter_;
  std::string installation_key_;
};

}  // namespace

std::unique_ptr<Backend> make_sqlite_backend(Scheduler& scheduler, const std::filesystem::path& folder,
                                             Purpose purpose) {
  return std::make_unique<SqliteBackend>(scheduler, folder, purpose);
}

}  // namespace serpentine::store
