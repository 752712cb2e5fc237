#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/verify.hpp>
#include <serpentine/cli/words.hpp>
#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/fairness/verify.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

// A mistyped option is the user's slip, and must not read as a verdict on the server.
Expectations expectations_of(const VerifyOptions& options) {
  if (options.commitment && !digest_from_hex(*options.commitment)) {
    throw InvalidInput("--commitment must be 64 hexadecimal digits, not " + quote(*options.commitment));
  }
  if (options.client_seed) {
    check_client_seed(*options.client_seed);
  }
  return {.commitment = options.commitment, .client_seed = options.client_seed};
}

void print_valid(const Record& record, const Expectations& expected) {
  if (!record.first_seat) {
    fmt::print("Valid: the seed matches the commitment. The room closed before the game began ({}).\n",
               *record.end_reason);
    return;
  }
  fmt::print("Valid: the seed matches the commitment, and gives every throw, move and rank in {}.\n",
             count_of(std::ssize(record.turns), "turn"));
  if (ended_early(record)) {
    fmt::print("The game ended early ({}), which the dice cannot confirm.\n", *record.end_reason);
  }
  if (!expected.commitment || expected.client_seed.value_or("").empty()) {
    fmt::print("To show that the dice were also fixed before play, give both --commitment and --client-seed.\n");
  }
}

}  // namespace

int run_verify(const VerifyOptions& options) {
  const Expectations expected = expectations_of(options);
  const Record record = load_record(options.record);
  const std::optional<std::string> problem = find_problem(record, expected);
  if (options.json) {
    const boost::json::object verdict{
        {"valid", !problem},
        {"problem", problem ? boost::json::value(*problem) : boost::json::value(nullptr)},
        {"ended_early", ended_early(record)},
    };
    fmt::print("{}\n", boost::json::serialize(verdict));
  } else if (problem) {
    fmt::print("Not valid: {}.\n", *problem);
  } else {
    print_valid(record, expected);
  }
  return problem ? kExitCheckFailed : kExitDone;
}

}  // namespace serpentine
