#include <serpentine/base/crypto.hpp>
#include <serpentine/services/people/reports.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kReportIdBytes = 6;

}  // namespace

Task<Refusable<void>> Reports::submit(User reporter, UserId subject, std::string reason, std::optional<GameId> game) {
  if (subject == reporter.id) {
    co_return refuse(Code::bad_request, "You cannot report yourself.");
  }
  if (game) {
    const Refusable<GameHandle> found = co_await games_.current(*game);
    if (!found) {
      co_return tl::unexpected(found.error());
    }
    // Someone who has left the room may have done so for the very reason.
    const table::State& state = *(*found)->state();
    if (state.member(reporter.id) == nullptr && !state.former_members.contains(reporter.id)) {
      co_return refuse(Code::not_seated, "Only this game's players can report what was said in it.");
    }
  }
  const store::moderation::Report made{.id = random_hex(kReportIdBytes),
                                       .at = context_.now(),
                                       .reporter = reporter,
                                       .subject = {.id = subject},
                                       .reason = clean_message(reason),
                                       .game = game};
  const auto report = co_await context_.database().ask(store::moderation::with_evidence, made);
  if (!report) {
    co_return no_such_user();
  }
  if (!co_await context_.database().change(store::moderation::add_report, *report)) {
    co_return refuse(Code::too_many_people, "Many of your reports are still waiting to be read.");
  }
  co_return Refusable<void>{};
}

Task<> Reports::erase_expired() {
  if (context_.scheduler.elapsed() < next_erasure_) {
    co_return;
  }
  next_erasure_ = context_.scheduler.elapsed() + kErasureInterval;
  const Time now = context_.now();
  for (bool more = true; more && !context_.stopping;) {
    more = co_await context_.database().change([&](sql::Connection& connection) {
      return store::evidence::erase_some_expired(connection, now) ||
             store::moderation::erase_some_expired_reports(connection, now);
    });
  }
}

}  // namespace serpentine::services
