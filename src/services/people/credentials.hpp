#pragma once

#include <serpentine/base/refusal.hpp>
#include <serpentine/services/people/sessions.hpp>
#include <serpentine/store/sql/identities.hpp>

namespace serpentine::services {

struct Registration {
  User user;
  std::string recovery_code;
};

struct Recovery {
  Session session;
  std::string recovery_code;
};

// User names, passwords and recovery codes. A name or a password of the wrong form throws InvalidInput.
class Credentials {
 public:
  // Each hash takes a tenth of a second, so more than this could not be answered in time.
  static constexpr int kMaxHashesWaiting = 96;

  // The other places are kept for those who have shown that an account is theirs.
  static constexpr int kMaxStrangersWaiting = 64;

  explicit Credentials(Context& context) : context_(context) {}

  // Around a request of a stranger's. Throws Unavailable if too many are under way.
  void admit_stranger();
  void release_stranger() { --strangers_waiting_; }

  Task<Refusable<Registration>> register_guest(UserId user, std::string username, std::string password);
  Task<Refusable<Session>> sign_in(std::string username, std::string password);
  Task<Refusable<void>> sign_out_everywhere(User user);

  // Ends every session but that of the token. Gives a new recovery code, since whoever knew the old password could
  // have had the old code.
  Task<Refusable<std::string>> change_password(UserId user, std::string token, std::string password,
                                               std::string new_password);

  Task<Refusable<std::string>> new_recovery_code(UserId user, std::string password);
  Task<Refusable<Recovery>> recover(std::string username, std::string recovery_code, std::string new_password);

  // The account, if the password is its own.
  Task<Refusable<store::users::Account>> confirm(UserId user, std::string password);

  // The account, if the recovery code is its own.
  Task<std::optional<store::users::Account>> opened_by_code(std::string username, std::string recovery_code);

  Task<std::optional<store::users::Account>> find_by_name(const std::string& username);

 private:
  using Account = store::users::Account;

  Task<Refusable<Account>> check_password(std::optional<Account> account, std::string password);
  Task<std::string> hash(std::string password);
  Task<> run_hasher(std::function<void()> work);
  Task<Refusable<void>> renew(const Account& checked, store::identities::Renewal renewal);
  Task<Refusable<std::string>> renew_with_code(const Account& checked, store::identities::Renewal renewal);

  Context& context_;
  int hashes_waiting_ = 0;
  int strangers_waiting_ = 0;
};

}  // namespace serpentine::services
