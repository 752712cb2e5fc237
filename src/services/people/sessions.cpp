#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/base/ids.hpp>
#include <serpentine/services/people/sessions.hpp>
#include <serpentine/store/sql/names.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {

Session new_session(User user) {
  return {.user = std::move(user), .token = random_hex(kTokenBytes)};
}

tl::unexpected<Refusal> banned() {
  return refuse(Code::banned, "You have been banned from this server.");
}

tl::unexpected<Refusal> name_withdrawn() {
  return refuse(Code::not_allowed, "The operator has taken that name from you. Choose another.");
}

Task<> forget_copies(Context& context, UserId user) {
  return despite_outage(context.backend.accounts().forget(std::move(user)));
}

Task<Session> Sessions::add_guest(std::string name) {
  Session session = new_session({random_hex(kUserIdBytes), clean_name(name)});
  co_await context_.backend.accounts().add_guest(session.user, sha256_hex(session.token), context_.now());
  const auto stored = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::users::find(connection, session.user.id); });
  if (stored && stored->user.name != session.user.name) {
    session.user.name = stored->user.name;
    co_await forget_copies(context_, session.user.id);
  }
  co_return session;
}

Task<Refusable<User>> Sessions::rename_guest(UserId guest, std::string name) {
  name = clean_name(name);
  const Time now = context_.now();
  const auto renamed = co_await context_.database().change([&](sql::Connection& connection) -> Refusable<User> {
    store::names::lock_for_guest(connection);
    const auto account = store::users::lock(connection, guest);
    if (!account) {
      return refuse(Code::unauthorized, "That token is not valid.");
    }
    if (account->user.registered) {
      return refuse(Code::already_registered, "An account keeps its user name. Only the operator can change it.");
    }
    // The name that was taken away may have borne the mark of a guest, which is not typed.
    if (store::names::was_withdrawn(connection, guest, name) ||
        store::names::was_withdrawn(connection, guest, store::names::free_for_guest(connection, name))) {
      return name_withdrawn();
    }
    return User{guest, store::names::rename_guest(connection, guest, name, now)};
  });
  co_await forget_copies(context_, guest);
  co_return renamed;
}

Task<std::optional<User>> Sessions::find(std::string token) {
  if (token.size() != 2 * kTokenBytes) {
    co_return std::nullopt;
  }
  co_return co_await context_.backend.accounts().find_session(sha256_hex(token));
}

Task<> Sessions::end(std::string token) {
  co_await context_.backend.accounts().end_session(sha256_hex(token), context_.now());
}

}  // namespace serpentine::services
