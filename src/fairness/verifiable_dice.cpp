#include <algorithm>
#include <cstdint>

#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

// The endless run of random words for one purpose and index.
class Stream {
 public:
  Stream(const Digest& key, const std::string& purpose, int index)
      : key_(key), label_(purpose + ":" + std::to_string(index) + ":") {}

  std::uint32_t below(std::uint32_t bound) {
    // Words from the last, incomplete run of `bound` would favour the low results.
    constexpr std::uint64_t kWords = std::uint64_t{1} << 32;
    const std::uint64_t limit = kWords - kWords % bound;
    std::uint32_t word = next_word();
    while (word >= limit) {
      word = next_word();
    }
    return word % bound;
  }

 private:
  std::uint32_t next_word() {
    if (used_ == block_.size()) {
      block_ = hmac(bytes_of(key_), label_ + std::to_string(next_block_));
      ++next_block_;
      used_ = 0;
    }
    std::uint32_t word = 0;
    for (const std::size_t end = used_ + sizeof word; used_ < end; ++used_) {
      word = word << 8 | block_[used_];
    }
    return word;
  }

  Digest key_;
  std::string label_;
  Digest block_{};
  std::size_t used_ = block_.size();
  int next_block_ = 0;
};

// Neither part may hold a line break, or two different tables could share a key.
std::string key_lines(std::string_view game_id, const std::vector<std::string>& client_seeds) {
  if (game_id.contains('\n')) {
    throw InvalidInput("the game's id holds a line break");
  }
  std::string lines(game_id);
  for (const std::string& seed : client_seeds) {
    check_client_seed(seed);
    lines.append(1, '\n').append(seed);
  }
  return lines;
}

}  // namespace

void check_client_seed(std::string_view seed) {
  const auto is_allowed = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_' || letter == '-';
  };
  if (seed.size() > kMaxClientSeedLength || !std::ranges::all_of(seed, is_allowed)) {
    throw InvalidInput("the client seed " + quote(seed) + " must be at most " + std::to_string(kMaxClientSeedLength) +
                       " characters of A-Z a-z 0-9 _ -");
  }
}

VerifiableDice::VerifiableDice(const ServerSeed& seed, std::string_view game_id,
                               const std::vector<std::string>& client_seeds)
    : key_(hmac(bytes_of(seed.bytes_), key_lines(game_id, client_seeds))) {}

int VerifiableDice::first_seat(int seats) const {
  if (seats < 1) {
    throw InvalidInput("a game with no seats has no first seat");
  }
  return static_cast<int>(Stream(key_, "first", 0).below(seats));
}

std::vector<int> VerifiableDice::roll(int turn, int count, const DiceSpec& spec) {
  Stream stream(key_, "roll", turn);
  const std::uint32_t bound = total_weight(spec);
  std::vector<int> faces(count);
  for (int& face : faces) {
    face = face_for(spec, stream.below(bound));
  }
  return faces;
}

int VerifiableDice::draw_item(int turn, int kinds) {
  return static_cast<int>(Stream(key_, "item", turn).below(kinds));
}

}  // namespace serpentine
