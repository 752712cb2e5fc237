#pragma once

#include <serpentine/store/sql/users.hpp>

// The transactions by which users change their own names and secrets. Every name is one from clean_name().
namespace serpentine::store::identities {

// Hashes, of which each may be missing.
struct Renewal {
  std::optional<std::string> password;  // Ends every session but `kept_session`.
  std::optional<std::string> recovery_code;
  std::optional<std::string> kept_session;
  std::optional<std::string> new_session;
};

tl::unexpected<Refusal> wrong_password();

Refusable<User> rename_guest(sql::Connection& connection, const UserId& guest, const std::string& name, Time now);

// Gives a guest the name and the secrets. Harmless twice.
Refusable<void> register_guest(sql::Connection& connection, const users::Account& wanted, Time now);

// Refused if the user's secrets are no longer those of `checked`, as when two requests race.
Refusable<void> renew(sql::Connection& connection, const users::Account& checked, const Renewal& renewal, Time now);

void sign_out_everywhere(sql::Connection& connection, const UserId& user, Time now);

}  // namespace serpentine::store::identities
