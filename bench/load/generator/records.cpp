#include "records.hpp"

#include <utility>

#include <fmt/core.h>

namespace load {
namespace {

constexpr int kRecordsAtOnce = 8;
constexpr int kAttempts = 10;

void compare(Tally& tally, const Transcript& transcript, std::string_view record) {
  std::string_view fault;
  try {
    fault = transcript.fault_in(parse_briefly(record));
  } catch (const std::exception&) {
    fault = "malformed_record";
  }
  if (fault.empty()) {
    tally.counts.count("records_matched");
  } else {
    tally.fail(fault, transcript.id);
  }
}

void fetch(Hall& hall, const Transcript& transcript, int& under_way, int attempt) {
  hall.http.send({.path = fmt::format("/games/{}/record", transcript.id)}, [&, attempt](const Reply& reply) {
    if (reply.is_busy() && attempt < kAttempts) {
      hall.network.back_off(reply.retry_after, [&, attempt] { fetch(hall, transcript, under_way, attempt + 1); });
      return;
    }
    --under_way;
    if (reply.status == 200) {
      compare(hall.tally, transcript, reply.body);
    } else {
      hall.tally.fail(fmt::format("record:{}", reply.code()), transcript.id);
    }
  });
}

}  // namespace

void check_records(Hall& hall, std::size_t most) {
  const std::vector<Transcript> transcripts = std::exchange(hall.transcripts, {});
  const std::size_t count = std::min(most, transcripts.size());
  for (std::size_t seen = 0; seen < transcripts.size(); ++seen) {
    hall.tally.counts.count("games_seen");
  }
  int under_way = 0;
  for (std::size_t next = 0; next < count || under_way > 0;) {
    if (next < count && under_way < kRecordsAtOnce) {
      ++under_way;
      fetch(hall, transcripts[next++ * transcripts.size() / count], under_way, 1);
    } else {
      hall.network.poll(Clock::now() + 100ms);
    }
  }
}

}  // namespace load
