#include <serpentine/fairness/crypto.hpp>
#include <serpentine/services/sessions.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kTokenBytes = 32;
constexpr std::size_t kUserIdBytes = 12;

}  // namespace

Task<Session> Sessions::add_guest(std::string name) {
  Session session{.user = {random_hex(kUserIdBytes), clean_name(name)}, .token = random_hex(kTokenBytes)};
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
  co_await context_.backend.accounts().end_session(sha256_hex(token));
}

}  // namespace serpentine::services
