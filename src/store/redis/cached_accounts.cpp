#include <algorithm>

#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/cached_accounts.hpp>

namespace serpentine::store {
namespace {

std::string kept_seconds() {
  return std::to_string(CachedAccounts::kKeptFor.count());
}

std::optional<std::string> text_at(const RedisReply& reply, std::size_t index) {
  const bool is_text = index < reply.items.size() && reply.items[index].kind == RedisReply::Kind::text;
  return is_text ? std::optional(reply.items[index].text) : std::nullopt;
}

}  // namespace

// A cache that cannot be reached is an empty one.
Task<RedisReply> CachedAccounts::ask_cache(RedisCommand command) {
  try {
    co_return co_await redis_.call_unconfirmed(std::move(command));
  } catch (const Unavailable&) {
    co_return RedisReply{};
  }
}

Task<> CachedAccounts::remember(const User& user, const std::string& token_hash, std::string changes_seen) {
  const std::string session = join_lines({user.id, user.name, std::to_string(to_millis(scheduler_.now())),
                                          user.registered ? "registered" : "", user.banned ? "banned" : ""});
  try {
    co_await redis_.run_unconfirmed("cache_session",
                                    {token_hash, session, user.id, user.name, kept_seconds(), changes_seen});
  } catch (const Unavailable& error) {
    log_warning("session_not_cached", {{"error", error.what()}});
  }
}

Task<> CachedAccounts::add_guest(User user, std::string token_hash, Time now) {
  co_await database_.add_guest(user, token_hash, now);
  co_await remember(user, token_hash, "0");
}

Task<std::optional<User>> CachedAccounts::find_session(std::string token_hash) {
  const RedisReply both = co_await ask_cache({"MGET", "sp:session:" + token_hash, "sp:user-changes"});
  const std::optional<std::string> cached = text_at(both, 0);
  std::optional<User> user;
  if (cached) {
    const std::vector<std::string> fields = split_lines(*cached);
    if (fields.empty()) {
      co_return std::nullopt;
    }
    user = User{fields.at(0), fields.at(1), !fields.at(3).empty(), !fields.at(4).empty()};
    if (is_within(kTrustedFor, from_millis(std::stoll(fields.at(2))), scheduler_.now())) {
      co_return user;
    }
  }
  try {
    user = co_await database_.find_session(token_hash);
  } catch (const Unavailable&) {
    // Not knowing is not the same as knowing that the token is bad.
    if (!user) {
      throw;
    }
    co_return user;
  }
  if (user) {
    co_await remember(*user, token_hash, text_at(both, 1).value_or("0"));
  } else if (cached) {
    co_await ask_cache({"DEL", "sp:session:" + token_hash});
  }
  co_return user;
}

Task<> CachedAccounts::end_session(std::string token_hash, Time now) {
  co_await database_.end_session(token_hash, now);
  co_await redis_.call_unconfirmed({"SET", "sp:session:" + token_hash, "", "EX", kept_seconds()});
  co_await redis_.confirm();
}

Task<> CachedAccounts::forget(UserId user) {
  co_await redis_.run_unconfirmed("forget_user", {user, std::to_string(kTrustedFor.count())});
  co_await redis_.confirm();
}

Task<std::vector<User>> CachedAccounts::find_users(std::vector<UserId> ids) {
  RedisCommand command{"MGET"};
  std::ranges::transform(ids, std::back_inserter(command), [](const UserId& id) { return "sp:name:" + id; });
  const RedisReply names = co_await ask_cache(std::move(command));

  std::vector<User> users;
  std::vector<UserId> missing;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    if (const auto name = text_at(names, index)) {
      users.push_back({ids[index], *name});
    } else {
      missing.push_back(ids[index]);
    }
  }
  if (!missing.empty()) {
    std::ranges::move(co_await database_.find_users(std::move(missing)), std::back_inserter(users));
  }
  co_return users;
}

}  // namespace serpentine::store
