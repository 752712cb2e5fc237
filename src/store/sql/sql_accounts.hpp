#pragma once

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/database.hpp>

namespace serpentine::store {

class SqlAccounts final : public Accounts {
 public:
  explicit SqlAccounts(sql::Database& database) : database_(database) {}

  Task<> add_guest(User user, std::string token_hash, Time now) override;
  Task<std::optional<User>> find_session(std::string token_hash) override;
  Task<> end_session(std::string token_hash, Time now) override;
  Task<std::vector<User>> find_users(std::vector<UserId> ids) override;
  Task<> forget(UserId /*user*/) override { co_return; }

 private:
  sql::Database& database_;
};

}  // namespace serpentine::store
