#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/people/deleted_authors.hpp>
#include <serpentine/services/tournaments/tournament_hooks.hpp>
#include <serpentine/tournament/decide.hpp>

namespace serpentine::services {
namespace {

// Drawing the seeds or pairing a round for more than this would hold up the loop.
constexpr std::size_t kMaxEntrantsInline = 256;

}  // namespace

Task<> TournamentHooks::meet_deadline(LiveTournament& copy) {
  // A large round can take longer to set up than a claim lasts.
  if (!std::exchange(copy.local.meeting_deadline, true)) {
    const OnExit done([&] { copy.local.meeting_deadline = false; });
    co_await round_runner_.run(copy);
  }
}

auto TournamentHooks::decide(LiveTournament& copy, const State& state, tournament::Command& command)
    -> Task<Refusable<Events>> {
  const tournament::World world{context_.now(), copy.secret(), context_.uptime.serving_since(context_.now())};
  tournament::Decision decision;
  const auto work = [&] { decision = tournament::decide(state, command, world); };
  const bool may_draw = std::holds_alternative<tournament::Start>(command) ||
                        (std::holds_alternative<tournament::Advance>(command) && !state.round_is_under_way());
  if (may_draw && state.entrants.size() > kMaxEntrantsInline) {
    co_await context_.scheduler.compute(work);
  } else {
    work();
  }
  co_return decision.transform([&](std::vector<tournament::Happening>& happenings) {
    Events events;
    for (tournament::Happening& what : happenings) {
      events.emplace_back(context_.now(), std::move(what));
    }
    return events;
  });
}

// After any change the round runner looks at once, and then says when to look again.
std::optional<Time> TournamentHooks::deadline(const State& state, bool has_changed) const {
  const Time now = context_.now();
  if (state.closed) {
    return std::nullopt;
  }
  return has_changed ? now : next_tick(state, {.now = now, .serving_since = context_.uptime.serving_since(now)});
}

Task<> TournamentHooks::prepare(LiveTournament& copy, Events& events) {
  if (auto* created = events.empty() ? nullptr : std::get_if<tournament::Created>(&events.front().what)) {
    copy.local.organiser_unchecked = co_await erase_words_if_deleted(context_, *created) == Words::unchecked;
  }
}

void TournamentHooks::on_change(LiveTournament& copy, std::span<const tournament::Event> events) {
  copy.local.drop_pages();
  if (events.empty()) {
    copy.local.rounds_made = 0;
    copy.local.awaited = {};
  }
  const auto pairs = [](const auto& event) { return std::holds_alternative<tournament::Paired>(event.what); };
  if (std::ranges::any_of(events, pairs)) {
    copy.local.positions.clear();
    copy.local.positions_read_at.clear();
  }
}

}  // namespace serpentine::services
