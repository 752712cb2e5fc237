#include "transcript.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <openssl/sha.h>

#include "settings.hpp"

namespace load {
namespace {

std::uint16_t packed(const json::value& move) {
  const int face = move.at("faces").at(0).to_number<int>();
  return static_cast<std::uint16_t>(number_at(move, "to") << 8 | number_at(move, "seat") << 4 | face);
}

bool is_committed(const json::value& server_seed, const std::string& commitment) {
  using Bytes = std::array<unsigned char, SHA256_DIGEST_LENGTH>;
  const auto from_hex = [](const char* hex) {
    Bytes bytes{};
    OPENSSL_hexstr2buf_ex(bytes.data(), bytes.size(), nullptr, hex, '\0');
    return bytes;
  };
  const Bytes seed = from_hex(server_seed.as_string().c_str());
  Bytes digest{};
  SHA256(seed.data(), seed.size(), digest.data());
  return digest == from_hex(commitment.c_str());
}

}  // namespace

std::string Transcript::client_seed(int seat) const {
  return fmt::format("{0}-{1}-{0}", nonce, seat);
}

bool Transcript::has_seeds(const json::value& seeds) const {
  for (int seat = 0; seat < kSeats; ++seat) {
    if (seeds.at(seat).as_string() != client_seed(seat)) {
      return false;
    }
  }
  return true;
}

void Transcript::note(const json::value& move) {
  const auto turn = move.at("turn").to_number<std::uint16_t>();
  turns.resize(std::max<std::size_t>(turns.size(), turn + 1));
  turns[turn] = packed(move);
}

std::string_view Transcript::fault_in(const json::value& record) const {
  const json::array& recorded = record.at("turns").as_array();
  if (recorded.size() < turns.size() || (ended && record.at("server_seed").is_null())) {
    return "record_lacks_events";
  }
  if (ended && recorded.size() > turns.size()) {
    return "record_has_extra_moves";
  }
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    if (turns[turn] != 0 && turns[turn] != packed(recorded[turn])) {
      return "record_differs";
    }
  }
  const bool is_ours = text_at(record, "id") == id && text_at(record, "commitment") == commitment &&
                       has_seeds(record.at("client_seeds"));
  return is_ours && (!ended || is_committed(record.at("server_seed"), commitment)) ? "" : "record_has_wrong_seeds";
}

}  // namespace load
