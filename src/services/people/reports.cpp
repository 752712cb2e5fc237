#include <boost/json/serialize.hpp>

#include <serpentine/base/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/services/people/reports.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kReportIdBytes = 6;

boost::json::object reported_form(const store::evidence::Message& message) {
  return {
      {"id", message.id}, {"text", message.text}, {"at", to_millis(message.sent_at)}, {"game", or_null(message.game)}};
}

}  // namespace

// Someone who has left the room may have done so for the very reason.
Task<Refusable<void>> Reports::require_player(const UserId& user, GameId game) {
  co_return (co_await games_.current(game)).and_then([&](const GameHandle& found) -> Refusable<void> {
    if (found->state()->member(user) == nullptr && !found->state()->former_members.contains(user)) {
      return refuse(Code::not_seated, "Only this game's players can report what was said in it.");
    }
    return {};
  });
}

Task<Refusable<void>> Reports::submit(User reporter, UserId subject, std::string reason, std::optional<GameId> game) {
  if (subject == reporter.id) {
    co_return refuse(Code::bad_request, "You cannot report yourself.");
  }
  if (game) {
    if (auto allowed = co_await require_player(reporter.id, *game); !allowed) {
      co_return allowed;
    }
  }
  store::moderation::Report report{.id = random_hex(kReportIdBytes),
                                   .at = context_.now(),
                                   .reporter = reporter,
                                   .reason = clean_message(reason),
                                   .game = game};
  const auto account = co_await context_.database().ask([&](sql::Connection& connection) {
    const store::evidence::Excerpt excerpt = store::evidence::received(connection, reporter.id, subject);
    report.messages = boost::json::serialize(array_of(excerpt.messages, reported_form));
    report.messages_left_out = excerpt.left_out;
    return store::users::find(connection, subject);
  });
  if (!account) {
    co_return no_such_user();
  }
  report.subject = account->user;
  const bool added = co_await context_.database().change(
      [&](sql::Connection& connection) { return store::moderation::add_report(connection, report); });
  if (!added) {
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
