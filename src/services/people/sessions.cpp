#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/base/ids.hpp>
#include <serpentine/services/people/sessions.hpp>
#include <serpentine/store/sql/identities.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {

Session new_session(User user) {
  return {.user = std::move(user), .token = random_hex(kTokenBytes)};
}

Task<> forget_copies(Context& context, UserId user) {
  return despite_outage(context.backend.accounts().forget(std::move(user)));
}

Task<Session> Sessions::add_guest(std::string name) {
  Session session = new_session({random_hex(kUserIdBytes), clean_name(name)});
  co_await context_.backend.accounts().add_guest(session.user, sha256_hex(session.token), context_.now());
  const auto stored = co_await context_.database().ask(store::users::find, session.user.id);
  if (stored && stored->user.name != session.user.name) {
    session.user.name = stored->user.name;
    co_await forget_copies(context_, session.user.id);
  }
  co_return session;
}

Task<Refusable<User>> Sessions::rename_guest(UserId guest, std::string name) {
  const auto renamed =
      co_await context_.database().change(store::identities::rename_guest, guest, clean_name(name), context_.now());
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
