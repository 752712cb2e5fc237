#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/formats/object_reader.hpp>

#include "formats/cases.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

TEST(VerifiableDice, GiveTheWorkedThrows) {
  for (const auto& worked : read_cases("dice.jsonl")) {
    const ServerSeed seed = ServerSeed::from_hex(worked.at("server_seed").as_string());
    EXPECT_EQ(seed.commitment(), read_text(worked.at("commitment"), "commitment"));
    std::vector<std::string> client_seeds;
    for (const auto& client_seed : worked.at("client_seeds").as_array()) {
      client_seeds.emplace_back(client_seed.as_string());
    }
    VerifiableDice dice(seed, worked.at("game").as_string(), client_seeds);
    EXPECT_EQ(dice.first_seat(static_cast<int>(client_seeds.size())), worked.at("first_seat").as_int64());
    const DiceSpec spec{read_int(worked.at("count"), "count"), 6, read_ints(worked.at("weights"), "weights")};
    int turn = 0;
    for (const auto& faces : worked.at("faces_by_turn").as_array()) {
      EXPECT_EQ(dice.roll(turn++, spec.count, spec), read_ints(faces, "faces"));
    }
  }
}

// The expected faces come from a separate implementation in Python. With such heavy weights, this turn rejects a word,
// and twelve dice reach into a second block.
TEST(VerifiableDice, RejectBiasedWordsAndReadOnIntoTheNextBlock) {
  VerifiableDice dice(ServerSeed::from_hex(std::string(64, '0')), "g", {"a", "b"});
  const DiceSpec spec{.faces = 100, .weights = std::vector(100, kMaxWeight)};
  EXPECT_THAT(dice.roll(4, 12, spec), testing::ElementsAre(81, 50, 10, 57, 99, 22, 68, 31, 87, 33, 40, 35));
}

// Also from the implementation in Python.
TEST(VerifiableDice, DrawItemsFromAStreamOfTheirOwn) {
  VerifiableDice dice(ServerSeed::from_hex(std::string(64, '0')), "g", {"a", "b"});
  std::vector<int> kinds(10);
  std::ranges::generate(kinds, [&, turn = 0]() mutable { return dice.draw_item(turn++, 3); });
  EXPECT_THAT(kinds, testing::ElementsAre(0, 0, 2, 1, 1, 2, 0, 1, 0, 2));
}

TEST(VerifiableDice, RefuseSeedsThatCouldBlurTheLines) {
  EXPECT_NO_THROW(check_client_seed(""));
  EXPECT_NO_THROW(check_client_seed(std::string(64, 'Z')));
  EXPECT_REFUSED(check_client_seed(std::string(65, 'Z')), "at most 64");
  EXPECT_REFUSED(check_client_seed("é"), "A-Z a-z 0-9 _ -");
  EXPECT_REFUSED(VerifiableDice(ServerSeed::random(), "g", {"a\nb"}), "client seed");
  EXPECT_REFUSED(VerifiableDice(ServerSeed::random(), "g\na", {"b"}), "line break");
}

TEST(ServerSeed, IsFreshEachTimeAndSurvivesStorage) {
  const ServerSeed seed = ServerSeed::random();
  EXPECT_NE(seed.reveal(), ServerSeed::random().reveal());
  EXPECT_EQ(ServerSeed::from_hex(seed.reveal()).commitment(), seed.commitment());
}

TEST(ServerSeed, RefusesBadHexWithoutRepeatingIt) {
  const std::string message = "the server seed is not 64 hexadecimal digits";
  EXPECT_EQ(refusal_of([] { ServerSeed::from_hex("abcd"); }), message);
  EXPECT_EQ(refusal_of([] { ServerSeed::from_hex(std::string(62, 'a') + "zz"); }), message);
}

// From FIPS 180-2 and RFC 4231.
TEST(Crypto, MatchesPublishedVectors) {
  EXPECT_EQ(sha256_hex("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(hmac_hex("Jefe", "what do ya want for nothing?"),
            "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
}

}  // namespace
}  // namespace serpentine
