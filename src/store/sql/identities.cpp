#include <serpentine/store/sql/identities.hpp>
#include <serpentine/store/sql/names.hpp>

namespace serpentine::store::identities {
namespace {

tl::unexpected<Refusal> name_withdrawn() {
  return refuse(Code::not_allowed, "The operator has taken that name from you. Choose another.");
}

}  // namespace

tl::unexpected<Refusal> wrong_password() {
  return refuse(Code::wrong_password, "That name and password do not match.");
}

Refusable<User> rename_guest(sql::Connection& connection, const UserId& guest, const std::string& name, Time now) {
  names::lock_for_guest(connection);
  const auto account = users::lock(connection, guest);
  if (!account) {
    return refuse(Code::unauthorized, "That token is not valid.");
  }
  if (account->user.registered) {
    return refuse(Code::already_registered, "An account keeps its user name. Only the operator can change it.");
  }
  // The name that was taken away may have borne the mark of a guest, which is not typed.
  if (names::was_withdrawn(connection, guest, name) ||
      names::was_withdrawn(connection, guest, names::free_for_guest(connection, name))) {
    return name_withdrawn();
  }
  return User{guest, names::rename_guest(connection, guest, name, now)};
}

Refusable<void> register_guest(sql::Connection& connection, const users::Account& wanted, Time now) {
  const User& user = wanted.user;
  names::lock_for_account(connection);
  const std::optional<users::Account> account = users::lock(connection, user.id);
  if (!account || (account->user.registered && account->password_hash != wanted.password_hash)) {
    return refuse(Code::already_registered, "You have an account already.");
  }
  if (names::was_withdrawn(connection, user.id, user.name)) {
    return name_withdrawn();
  }
  if (!names::give_to_account(connection, user.id, user.name, now)) {
    return refuse(Code::name_taken, "Somebody has that user name already, or one very like it. Choose another.");
  }
  users::set_secrets(connection, user.id, wanted.password_hash, wanted.recovery_hash);
  return {};
}

Refusable<void> renew(sql::Connection& connection, const users::Account& checked, const Renewal& renewal, Time now) {
  const UserId& user = checked.user.id;
  const std::optional<users::Account> stored = users::lock(connection, user);
  if (!stored || stored->password_hash != checked.password_hash || stored->recovery_hash != checked.recovery_hash) {
    return wrong_password();
  }
  if (stored->user.banned) {
    return user_banned();
  }
  if (renewal.password || renewal.recovery_code) {
    users::set_secrets(connection, user, renewal.password.value_or(checked.password_hash),
                       renewal.recovery_code.value_or(checked.recovery_hash));
  }
  if (renewal.password) {
    users::end_sessions(connection, user, now, renewal.kept_session.value_or(""));
  }
  if (renewal.new_session) {
    users::add_session(connection, user, *renewal.new_session, now);
  }
  return {};
}

void sign_out_everywhere(sql::Connection& connection, const UserId& user, Time now) {
  users::lock(connection, user);
  users::end_sessions(connection, user, now);
}

}  // namespace serpentine::store::identities
