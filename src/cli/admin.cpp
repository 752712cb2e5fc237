#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/base/passwords.hpp>
#include <serpentine/cli/admin.hpp>
#include <serpentine/cli/admin_lists.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/store/postgres/postgres_session.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/migrations.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/names.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/store/sqlite/visit.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/word_filter.hpp>

namespace serpentine {
namespace {

namespace users = store::users;

constexpr Millis kDatabasePatience = std::chrono::seconds{15};

class Administrator {
 public:
  explicit Administrator(const AdminOptions& options) : options_(options) {
    // Hashing is slow, and a running server would wait for the transaction.
    if (options.action == AdminAction::reset_password) {
      password_hash_ = hash_password(password_);
    }
  }

  AdminResult act(sql::Connection& connection) const {
    sql::require_current_schema(connection);
    switch (options_.action) {
      case AdminAction::reports:
        return list_reports(connection);
      case AdminAction::alerts:
        return list_alerts(connection);
      case AdminAction::dismiss:
        return dismiss(connection);
      case AdminAction::ban:
      case AdminAction::unban:
        return set_banned(connection, options_.action == AdminAction::ban);
      case AdminAction::rename:
        return rename(connection);
      case AdminAction::reset_password:
        return reset_password(connection);
      case AdminAction::words:
        return edit_words(connection);
    }
    std::unreachable();
  }

 private:
  static AdminResult about(const User& user, const std::string& text) {
    return {describe(user) + " " + text, {{"user", services::user_json(user)}}};
  }

  User subject(sql::Connection& connection) const {
    const std::string name = clean_name(options_.subject);
    const auto account =
        users::find(connection, name).or_else([&] { return users::find_by_key(connection, name_key(name)); });
    if (!account) {
      if (const UserId current = store::merging::current_id(connection, name); current != name) {
        throw InvalidInput("the guest " + quote(name) + " has been brought into the account " + quote(current));
      }
      throw InvalidInput("nobody has the id or the user name " + quote(name) + "; a guest goes by their id");
    }
    return users::lock(connection, account->user.id).value().user;
  }

  AdminResult dismiss(sql::Connection& connection) const {
    if (!store::moderation::close_report(connection, escape(options_.subject, kMaxQuotedCharacters), now_)) {
      throw InvalidInput("there is no open report " + quote(options_.subject));
    }
    return {.text = "The report is closed."};
  }

  AdminResult set_banned(sql::Connection& connection, bool banned) const {
    const User user = subject(connection);
    users::set_banned(connection, user.id, banned, now_);
    if (banned) {
      store::moderation::close_reports_on(connection, user.id, now_);
    }
    return about(user, banned ? "is banned." : "is not banned.");
  }

  AdminResult rename(sql::Connection& connection) const {
    store::names::lock_for_account(connection);
    User user = subject(connection);
    user.name = clean_name(options_.name);
    store::names::withdraw(connection, user.id);
    if (!user.registered) {
      user.name = store::names::rename_guest(connection, user.id, user.name, now_);
    } else if (!store::names::give_to_account(connection, user.id, user.name, now_)) {
      throw InvalidInput("somebody else has the user name " + quote(user.name) + ", or one very like it");
    }
    return about(user, "is their name now.");
  }

  AdminResult reset_password(sql::Connection& connection) const {
    const User user = subject(connection);
    if (!user.registered) {
      throw InvalidInput(describe(user) + " is a guest, and has no password");
    }
    const std::string code = random_readable_secret();
    users::set_secrets(connection, user.id, password_hash_, hash_readable_secret(code));
    users::end_sessions(connection, user.id, now_);
    AdminResult result =
        about(user, fmt::format("is signed out everywhere.\nPassword: {}\nRecovery code: {}", password_, code));
    result.json["password"] = password_;
    result.json["recovery_code"] = code;
    return result;
  }

  AdminResult edit_words(sql::Connection& connection) const {
    for (const std::string& word : options_.words_to_remove) {
      if (!store::moderation::remove_word(connection, clean_filter_entry(word))) {
        throw InvalidInput(quote(word) + " is not in the word filter");
      }
    }
    for (const std::string& word : options_.words_to_add) {
      store::moderation::add_word(connection, clean_filter_entry(word));
    }
    return list_words(connection);
  }

  const AdminOptions& options_;
  Time now_ = std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now());
  std::string password_ = random_readable_secret();
  std::string password_hash_;
};

AdminResult in_transaction(const AdminOptions& options, const Administrator& administrator) {
  AdminResult result;
  const auto act = [&](sql::Connection& connection) { result = administrator.act(connection); };
  if (options.postgres.empty()) {
    store::write_as_visitor(options.data, act);
  } else {
    store::PostgresSession(options.postgres, kDatabasePatience, store::Purpose::use).write(act);
  }
  return result;
}

}  // namespace

int run_admin(const AdminOptions& options) {
  const AdminResult result = in_transaction(options, Administrator(options));
  fmt::print("{}\n", options.json ? boost::json::serialize(result.json) : result.text);
  return kExitDone;
}

}  // namespace serpentine
