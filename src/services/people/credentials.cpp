#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/base/passwords.hpp>
#include <serpentine/services/people/credentials.hpp>
#include <serpentine/store/sql/names.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

namespace users = store::users;

tl::unexpected<Refusal> wrong_password() {
  return refuse(Code::wrong_password, "That name and password do not match.");
}

tl::unexpected<Refusal> not_registered() {
  return refuse(Code::not_registered, "You are playing as a guest. Add a user name and a password first.");
}

}  // namespace

void Credentials::admit_stranger() {
  if (strangers_waiting_ >= kMaxStrangersWaiting) {
    throw Unavailable("too many strangers' passwords are waiting to be hashed");
  }
  ++strangers_waiting_;
}

Task<> Credentials::run_hasher(std::function<void()> work) {
  if (hashes_waiting_ >= kMaxHashesWaiting) {
    throw Unavailable("too many passwords are waiting to be hashed");
  }
  ++hashes_waiting_;
  const OnExit done([this] { --hashes_waiting_; });
  co_await context_.scheduler.compute_hash(std::move(work));
}

Task<std::string> Credentials::hash(std::string password) {
  std::string hashed;
  co_await run_hasher([&] { hashed = hash_password(password); });
  co_return hashed;
}

Task<std::optional<users::Account>> Credentials::find_by_name(const std::string& username) {
  const std::string key = name_key(clean_name(username));
  co_return co_await context_.database().ask(
      [&](sql::Connection& connection) { return users::find_by_key(connection, key); });
}

Task<Refusable<users::Account>> Credentials::check_password(std::optional<Account> account, std::string password) {
  password = clean_password(password);
  bool matches = false;
  co_await run_hasher([&] {
    if (account) {
      matches = password_matches(password, account->password_hash);
    } else {
      hash_password(password);  // So that an unknown name is refused no sooner.
    }
  });
  if (!matches) {
    co_return wrong_password();
  }
  co_return std::move(*account);
}

Task<Refusable<users::Account>> Credentials::confirm(UserId user, std::string password) {
  auto account =
      co_await context_.database().ask([&](sql::Connection& connection) { return users::find(connection, user); });
  if (!account || !account->user.registered) {
    co_return not_registered();
  }
  co_return (co_await check_password(std::move(account), std::move(password))).map_error([](Refusal refusal) {
    refusal.message = "That is not your password.";
    return refusal;
  });
}

Task<Refusable<void>> Credentials::change_if_unchanged(const Account& checked, sql::Database::Work change) {
  auto changed = co_await context_.database().change([&](sql::Connection& connection) -> Refusable<void> {
    const std::optional<Account> now = users::lock(connection, checked.user.id);
    if (!now || now->password_hash != checked.password_hash || now->recovery_hash != checked.recovery_hash) {
      return wrong_password();
    }
    if (now->user.banned) {
      return banned();
    }
    change(connection);
    return {};
  });
  co_await forget_copies(context_, checked.user.id);
  co_return changed;
}

Task<Refusable<Registration>> Credentials::register_guest(UserId user, std::string username, std::string password) {
  const std::string name = clean_name(username);
  if (!context_.name_filter.allows(name)) {
    co_return refuse(Code::not_allowed, "That name is not allowed here. Choose another.");
  }
  const std::string hashed = co_await hash(clean_new_password(password));
  const Registration made{.user = {user, name, true}, .recovery_code = random_readable_secret()};
  const Time now = context_.now();
  const auto stored = co_await context_.database().change([&](sql::Connection& connection) -> Refusable<Registration> {
    store::names::lock_for_account(connection);
    const std::optional<Account> account = users::lock(connection, user);
    if (!account || (account->user.registered && account->password_hash != hashed)) {
      return refuse(Code::already_registered, "You have an account already.");
    }
    if (store::names::was_withdrawn(connection, user, name)) {
      return name_withdrawn();
    }
    if (!store::names::give_to_account(connection, user, name, now)) {
      return refuse(Code::name_taken, "Somebody has that user name already, or one very like it. Choose another.");
    }
    users::set_secrets(connection, user, hashed, hash_readable_secret(made.recovery_code));
    return made;
  });
  co_await forget_copies(context_, user);
  co_return stored;
}

Task<Refusable<Session>> Credentials::sign_in(std::string username, std::string password) {
  const auto account = co_await check_password(co_await find_by_name(username), std::move(password));
  if (!account) {
    co_return tl::unexpected(account.error());
  }
  Session session = new_session(account->user);
  const Time now = context_.now();
  const auto added = co_await change_if_unchanged(*account, [&](sql::Connection& connection) {
    users::add_session(connection, session.user.id, sha256_hex(session.token), now);
  });
  co_return added.transform([&] { return std::move(session); });
}

Task<Refusable<void>> Credentials::sign_out_everywhere(User user) {
  if (!user.registered) {
    co_return not_registered();
  }
  const Time now = context_.now();
  co_await context_.database().write([&](sql::Connection& connection) {
    users::lock(connection, user.id);
    users::end_sessions(connection, user.id, now);
  });
  co_await forget_copies(context_, user.id);
  co_return Refusable<void>{};
}

Task<Refusable<std::string>> Credentials::change_password(UserId user, std::string token, std::string password,
                                                          std::string new_password) {
  new_password = clean_new_password(new_password);
  const auto account = co_await confirm(user, std::move(password));
  if (!account) {
    co_return tl::unexpected(account.error());
  }
  const std::string hashed = co_await hash(std::move(new_password));
  const Time now = context_.now();
  const std::string code = random_readable_secret();
  const auto changed = co_await change_if_unchanged(*account, [&](sql::Connection& connection) {
    users::set_secrets(connection, user, hashed, hash_readable_secret(code));
    users::end_sessions(connection, user, now, sha256_hex(token));
  });
  co_return changed.transform([&] { return std::string(code); });
}

Task<Refusable<std::string>> Credentials::new_recovery_code(UserId user, std::string password) {
  const auto account = co_await confirm(user, std::move(password));
  if (!account) {
    co_return tl::unexpected(account.error());
  }
  const std::string code = random_readable_secret();
  const auto changed = co_await change_if_unchanged(*account, [&](sql::Connection& connection) {
    users::set_secrets(connection, user, account->password_hash, hash_readable_secret(code));
  });
  co_return changed.transform([&] { return std::string(code); });
}

Task<std::optional<users::Account>> Credentials::opened_by_code(std::string username, std::string recovery_code) {
  const std::optional<Account> account = co_await find_by_name(username);
  co_return account && account->recovery_hash == hash_readable_secret(recovery_code) ? account : std::nullopt;
}

Task<Refusable<Recovery>> Credentials::recover(std::string username, std::string recovery_code,
                                               std::string new_password) {
  new_password = clean_new_password(new_password);
  const std::optional<Account> account = co_await opened_by_code(username, recovery_code);
  if (!account) {
    co_return refuse(Code::wrong_password, "That name and recovery code do not match.");
  }
  const std::string hashed = co_await hash(std::move(new_password));
  const Recovery recovery{new_session(account->user), random_readable_secret()};
  const Time now = context_.now();
  const auto changed = co_await change_if_unchanged(*account, [&](sql::Connection& connection) {
    const UserId& user = account->user.id;
    users::set_secrets(connection, user, hashed, hash_readable_secret(recovery.recovery_code));
    users::end_sessions(connection, user, now);
    users::add_session(connection, user, sha256_hex(recovery.session.token), now);
  });
  co_return changed.transform([&] { return Recovery(recovery); });
}

}  // namespace serpentine::services
