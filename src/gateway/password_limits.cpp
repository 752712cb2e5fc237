#include <serpentine/async/on_exit.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/gateway/known_devices.hpp>
#include <serpentine/gateway/password_limits.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::gateway {
namespace {

using namespace std::chrono_literals;

// docs/operations.md states these for operators; keep the two in step.
constexpr store::Rate kGuessesFromOnePlace{10, 60s};
constexpr store::Rate kGuessesFromAnywhere{100, 30s};
constexpr store::Rate kWrongPasswordsByAddress{150, 2s};
constexpr store::Rate kWrongPasswordsByUser{30, 30s};
constexpr store::Rate kPasswordsByAddress{1500, 1s};
constexpr store::Rate kPasswordsByUser{40, 15s};

constexpr auto kTooManyGuesses = "Too many wrong tries.";
constexpr auto kTooManyPasswords = "Too many passwords have been sent.";

constexpr Allowance kWrongPasswords{"wrong", kTooManyGuesses, kWrongPasswordsByAddress, kWrongPasswordsByUser};
constexpr Allowance kSignIns{"sign-in", kTooManyPasswords, kPasswordsByAddress, kPasswordsByUser};
constexpr Allowance kRegistrations{"register", kTooManyPasswords, kPasswordsByAddress, kPasswordsByUser};

// Where the bucket is not the caller's own, its key stands in for the payer's "user".
struct Charge {
  Allowance allowance;
  Spender payer;
  bool only_if_wrong = false;
};

Charge for_guess(const char* action, std::string key, store::Rate rate) {
  return {{action, kTooManyGuesses, std::nullopt, rate}, {.user = std::move(key)}, true};
}

Charge for_hash(const char* action, std::string key, store::Rate rate) {
  return {{action, kTooManyPasswords, std::nullopt, rate}, {.user = std::move(key)}};
}

// All is paid for first, so that many guesses at once cannot all get through. One that was not wrong is refunded.
Task<Reply> attempt_if_paid(ApiCall& call, std::vector<Charge> charges, Task<Reply> attempt) {
  std::size_t paid = 0;
  bool was_wrong = false;
  const OnExit refund([&] {
    for (const Charge& charge : std::span(charges).first(paid)) {
      if (paid < charges.size() || (charge.only_if_wrong && !was_wrong)) {
        call.throttle.give_back(charge.allowance, charge.payer);
      }
    }
  });
  for (; paid < charges.size(); ++paid) {
    if (const auto allowed = co_await call.throttle.spend(charges[paid].allowance, charges[paid].payer); !allowed) {
      co_return tl::unexpected(allowed.error());
    }
  }
  Reply reply = co_await attempt;
  was_wrong = !reply && reply.error().code == Code::wrong_password;
  co_return reply;
}

Task<Reply> in_strangers_place(ApiCall& call, Task<Reply> attempt) {
  call.services.credentials.admit_stranger();
  const OnExit done([&] { call.services.credentials.release_stranger(); });
  co_return co_await attempt;
}

// By the name in the body, whether or not it exists.
std::vector<Charge> strangers_guess(const ApiCall& call, const std::string& username) {
  const std::string target = sha256_hex(name_key(clean_name(username))) + ":" + std::string(call.request.path());
  return {for_guess("guess", target + ":" + call.client.address, kGuessesFromOnePlace),
          for_guess("guesses", target, kGuessesFromAnywhere)};
}

// Each kind of proof is counted apart, so that a device which the owner has lost cannot hold up their sessions.
std::vector<Charge> owners_attempt(const ApiCall& call, const UserId& account, const char* proof,
                                   const std::optional<std::string>& device) {
  std::vector<Charge> charges;
  if (device) {
    charges.push_back(for_guess("device-guess", account + ":" + *device, kGuessesFromOnePlace));
  }
  charges.push_back(for_hash("owner-hash", account + ":" + proof, kPasswordsByUser));
  charges.push_back(for_hash("owners-hash", call.client.address, kPasswordsByAddress));
  return charges;
}

std::string text_in_body(const ApiCall& call, std::string_view key) {
  return ObjectReader(parse_json(call.request.body), "the request").required_text(key);
}

// Empty for a stranger to the account.
Task<std::vector<Charge>> owners_sign_in(ApiCall& call, const std::string& username) {
  if (call.client.token.empty() && !has_device_proofs(call.request)) {
    co_return std::vector<Charge>();
  }
  const auto found = co_await call.services.credentials.find_by_name(username);
  const std::optional<UserId> account = found.transform([](const auto& named) { return named.user.id; });
  const std::optional<User> caller = co_await call.services.sessions.find(call.client.token);
  if (account && caller && caller->id == *account) {
    co_return owners_attempt(call, *account, "session", device_of_session(call.client.token));
  }
  const std::optional<std::string> device = account ? known_device(call, *account) : std::nullopt;
  co_return device ? owners_attempt(call, *account, "device", device) : std::vector<Charge>();
}

}  // namespace

Task<Reply> limit_registration(ApiCall& call, Task<Reply> attempt) {
  return attempt_if_paid(call, {Charge{kRegistrations, call.spender()}}, in_strangers_place(call, std::move(attempt)));
}

Task<Reply> limit_sign_in(ApiCall& call, Task<Reply> attempt) {
  const std::string username = text_in_body(call, "username");
  std::vector<Charge> charges = co_await owners_sign_in(call, username);
  if (!charges.empty()) {
    co_return co_await attempt_if_paid(call, std::move(charges), std::move(attempt));
  }
  charges = strangers_guess(call, username);
  charges.push_back({kWrongPasswords, call.spender(), true});
  charges.push_back({kSignIns, call.spender()});
  co_return co_await attempt_if_paid(call, std::move(charges), in_strangers_place(call, std::move(attempt)));
}

// A code has 99 random bits, which no number of guesses will find. So the right one is taken whatever came before.
Task<Reply> limit_recovery(ApiCall& call, Task<Reply> attempt) {
  const std::string username = text_in_body(call, "username");
  const auto account = co_await call.services.credentials.opened_by_code(username, text_in_body(call, "recovery_code"));
  co_return co_await attempt_if_paid(
      call, account ? owners_attempt(call, account->user.id, "code", std::nullopt) : strangers_guess(call, username),
      std::move(attempt));
}

Task<Reply> limit_confirmation(ApiCall& call, Task<Reply> attempt) {
  std::vector<Charge> charges = owners_attempt(call, call.user.id, "session", device_of_session(call.client.token));
  if (!call.user.registered) {
    charges.pop_back();  // Anyone can make guests, who must not use up what the owners at their address share.
  }
  return attempt_if_paid(call, std::move(charges), std::move(attempt));
}

}  // namespace serpentine::gateway
