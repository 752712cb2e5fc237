#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/base/passwords.hpp>
#include <serpentine/services/people/credentials.hpp>
#include <serpentine/store/sql/identities.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

namespace identities = store::identities;
namespace users = store::users;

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
  co_return co_await context_.database().ask(users::find_by_key, name_key(clean_name(username)));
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
    co_return identities::wrong_password();
  }
  co_return std::move(*account);
}

Task<Refusable<users::Account>> Credentials::confirm(UserId user, std::string password) {
  auto account = co_await context_.database().ask(users::find, user);
  if (!account || !account->user.registered) {
    co_return not_registered();
  }
  co_return (co_await check_password(std::move(account), std::move(password))).map_error([](Refusal refusal) {
    refusal.message = "That is not your password.";
    return refusal;
  });
}

Task<Refusable<void>> Credentials::renew(const Account& checked, identities::Renewal renewal) {
  const auto renewed = co_await context_.database().change(identities::renew, checked, renewal, context_.now());
  co_await forget_copies(context_, checked.user.id);
  co_return renewed;
}

// Gives the new recovery code.
Task<Refusable<std::string>> Credentials::renew_with_code(const Account& checked, identities::Renewal renewal) {
  std::string code = random_readable_secret();
  renewal.recovery_code = hash_readable_secret(code);
  co_return (co_await renew(checked, std::move(renewal))).transform([&] { return std::move(code); });
}

Task<Refusable<Registration>> Credentials::register_guest(UserId user, std::string username, std::string password) {
  const std::string name = clean_name(username);
  if (!context_.name_filter.allows(name)) {
    co_return refuse(Code::not_allowed, "That name is not allowed here. Choose another.");
  }
  const Registration made{.user = {user, name, true}, .recovery_code = random_readable_secret()};
  const Account wanted{.user = made.user,
                       .password_hash = co_await hash(clean_new_password(password)),
                       .recovery_hash = hash_readable_secret(made.recovery_code)};
  const auto stored = co_await context_.database().change(identities::register_guest, wanted, context_.now());
  co_await forget_copies(context_, user);
  co_return stored.transform([&] { return Registration(made); });
}

Task<Refusable<Session>> Credentials::sign_in(std::string username, std::string password) {
  const auto account = co_await check_password(co_await find_by_name(username), std::move(password));
  if (!account) {
    co_return tl::unexpected(account.error());
  }
  Session session = new_session(account->user);
  const auto added = co_await renew(*account, {.new_session = sha256_hex(session.token)});
  co_return added.transform([&] { return std::move(session); });
}

Task<Refusable<void>> Credentials::sign_out_everywhere(User user) {
  if (!user.registered) {
    co_return not_registered();
  }
  co_await context_.database().change(identities::sign_out_everywhere, user.id, context_.now());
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
  co_return co_await renew_with_code(*account, {.password = hashed, .kept_session = sha256_hex(token)});
}

Task<Refusable<std::string>> Credentials::new_recovery_code(UserId user, std::string password) {
  const auto account = co_await confirm(user, std::move(password));
  if (!account) {
    co_return tl::unexpected(account.error());
  }
  co_return co_await renew_with_code(*account, {});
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
  const Session session = new_session(account->user);
  const auto code = co_await renew_with_code(*account, {.password = hashed, .new_session = sha256_hex(session.token)});
  co_return code.transform([&](const std::string& made) { return Recovery{session, made}; });
}

}  // namespace serpentine::services
