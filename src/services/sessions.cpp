#include <serpentine/fairness/crypto.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/services/public_id.hpp>
#include <serpentine/services/sessions.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kTokenBytes = 32;

}  // namespace

Session new_session(User user) {
  return {.user = std::move(user), .token = random_hex(kTokenBytes)};
}

tl::unexpected<Refusal> banned() {
  return refuse(Code::banned, "You have been banned from this server.");
}

Task<> forget_copies(Context& context, UserId user) {
  return despite_outage(context.backend.accounts().forget(std::move(user)));
}

Task<Session> Sessions::add_guest(std::string name) {
  const Session session = new_session({random_hex(kUserIdBytes), clean_name(name)});
  co_await context_.backend.accounts().add_guest(session.user, sha256_hex(session.token), context_.now());
  co_return session;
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
