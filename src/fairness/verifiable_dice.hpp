#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <serpentine/fairness/server_seed.hpp>
#include <serpentine/rules/dice.hpp>

namespace serpentine {

constexpr std::size_t kMaxClientSeedLength = 64;

// Throws InvalidInput unless the seed is up to 64 characters of A-Z a-z 0-9 _ -.
void check_client_seed(std::string_view seed);

// Dice that anyone can throw again once the server's seed is revealed; docs/fairness.md gives the scheme.
// They can tell every throw of the game, so they are as secret as the seed.
class VerifiableDice final : public Dice {
 public:
  // `client_seeds` is by seat.
  VerifiableDice(const ServerSeed& seed, std::string_view game_id, const std::vector<std::string>& client_seeds);

  int first_seat(int seats) const;
  std::vector<int> roll(int turn, int count, const DiceSpec& spec) override;
  int draw_item(int turn, int kinds) override;

 private:
  Digest key_;
};

}  // namespace serpentine
