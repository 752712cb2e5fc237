#include <serpentine/base/crypto.hpp>
#include <serpentine/gateway/known_devices.hpp>
#include <serpentine/gateway/list_cookie.hpp>

namespace serpentine::gateway {
namespace {

constexpr std::size_t kDeviceDigits = 12;
constexpr std::size_t kSignatureDigits = 24;

// Enough for a class that shares one computer.
constexpr ListCookie kDeviceCookie{"serpentine_device", kDeviceDigits + kSignatureDigits, 40};

std::string proof_for(const ApiCall& call, const UserId& account, const std::string& device) {
  const std::string& key = call.services.context.backend.installation_key();
  return device + hmac_hex(key, "device:" + account + ":" + device).substr(0, kSignatureDigits);
}

bool proves(const ApiCall& call, const UserId& account, const std::string& proof) {
  // As hashes, so that the time taken says nothing of how much was right.
  return sha256_hex(proof) == sha256_hex(proof_for(call, account, proof.substr(0, kDeviceDigits)));
}

}  // namespace

std::string device_of_session(const std::string& token) {
  return sha256_hex("device:" + token).substr(0, kDeviceDigits);
}

bool has_device_proofs(const Request& request) {
  return !kDeviceCookie.read(request).empty();
}

std::optional<std::string> known_device(const ApiCall& call, const UserId& account) {
  for (const std::string& proof : kDeviceCookie.read(call.request)) {
    if (proves(call, account, proof)) {
      return proof.substr(0, kDeviceDigits);
    }
  }
  return std::nullopt;
}

void remember_device(Response& response, const ApiCall& call, const UserId& account, const std::string& token) {
  std::vector<std::string> proofs = kDeviceCookie.read(call.request);
  std::erase_if(proofs, [&](const std::string& proof) { return proves(call, account, proof); });
  proofs.insert(proofs.begin(), proof_for(call, account, device_of_session(token)));
  kDeviceCookie.write(response, std::move(proofs), call.client);
}

}  // namespace serpentine::gateway
