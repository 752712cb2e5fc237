#include <fmt/core.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/services/games/rooms.hpp>
#include <serpentine/services/logs/join_codes.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/services/tournaments/tournaments.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kMaxPublicConsidered = 200;

bool is_fit_for_strangers(const tournament::Settings& settings, const NameFilter& filter) {
  const auto passes = [&](const auto& label) { return filter.allows(label.second); };
  return filter.allows(settings.name) && filter.allows(settings.board.name()) &&
         std::ranges::all_of(settings.board.labels(), passes);
}

}  // namespace

Task<Refusable<TournamentHandle>> Tournaments::create(UserId organiser, tournament::Settings settings) {
  if (settings.is_public && !is_fit_for_strangers(settings, context_.name_filter)) {
    co_return refuse(Code::not_allowed, "That name, or text on that board, cannot be shown to everyone.");
  }
  const UnderWay::Request request = creating_.begin(organiser);
  if ((co_await context_.log().logs_of(as_organiser(organiser))).size() + request.earlier >= kMaxPerOrganiser) {
    co_return refuse(Code::too_many_rooms,
                     fmt::format("You can run {} tournaments at once. Cancel one first.", kMaxPerOrganiser));
  }
  co_await context_.scheduler.compute([&] { check_fit_for_online_play(settings.board, settings.rules); });

  tournament::Created created{.id = random_hex(kPublicIdBytes), .organiser = organiser, .settings = settings};
  co_await context_.database().write(
      [&, now = context_.now()](sql::Connection& connection) { store::tournaments::add(connection, created, now); });
  co_await create_with_free_code(kTournamentCodeLength, [&](std::string code) {
    created.code = std::move(code);
    return cache_.create(created);
  });
  co_return co_await cache_.current(created.id);
}

Task<Refusable<TournamentHandle>> Tournaments::execute(TournamentId id, tournament::Command command) {
  const auto found = co_await cache_.current(id);
  if (!found) {
    co_return found;
  }
  const TournamentHandle& copy = *found;
  const auto* enter = std::get_if<tournament::Enter>(&command);
  if (enter != nullptr && tournament::decide(*copy->state, command, {})) {
    co_await context_.database().write([&, now = context_.now()](sql::Connection& connection) {
      store::tournaments::involve(connection, id, enter->user, now);
    });
  }
  const auto* start = std::get_if<tournament::Start>(&command);
  const auto changed =
      start != nullptr ? co_await round_runner_.start(copy, start->by) : co_await cache_.execute(copy, command);
  if (changed.value_or(false) && copy->state->status != tournament::Status::open) {
    co_await despite_outage(round_runner_.direct(copy));
  }
  co_return changed.transform([&](bool) { return copy; });
}

Task<Refusable<TournamentHandle>> Tournaments::find(TournamentId id) {
  const auto found = co_await cache_.current(std::move(id));
  if (found) {
    co_await despite_outage(round_runner_.make_games(*found));
  }
  co_return found && !(*found)->state ? no_such_tournament() : found;
}

Task<Refusable<TournamentHandle>> Tournaments::find_by_code(std::string code) {
  const auto log = co_await find_typed_code(context_.log(), std::move(code), kTournamentCodeLength);
  if (!log) {
    co_return refuse(Code::not_found, "No open tournament has that code. It may have started.");
  }
  co_return co_await cache_.current(store::tournaments::in_log(*log).value());
}

Task<std::vector<TournamentHandle>> Tournaments::load(std::vector<TournamentId> ids) {
  std::vector<TournamentHandle> copies;
  for (TournamentId& id : ids) {
    if (const auto copy = co_await cache_.current(std::move(id))) {
      copies.push_back(*copy);
    }
  }
  std::erase_if(copies, [](const TournamentHandle& copy) { return !copy->state; });
  co_return copies;
}

// Those that can be entered come first, and of those the fullest.
Task<std::vector<TournamentHandle>> Tournaments::public_ones() {
  std::vector<store::LogId> logs = co_await context_.log().logs_of(kPublicTournaments);
  logs.resize(std::min(logs.size(), kMaxPublicConsidered));
  std::ranges::transform(logs, logs.begin(), [](const auto& log) { return store::tournaments::in_log(log).value(); });
  std::vector<TournamentHandle> copies = co_await load(std::move(logs));
  std::erase_if(copies, [&](const TournamentHandle& copy) {
    return !context_.name_filter.allows(copy->state->settings.name) || copy->banned.contains(copy->state->organiser);
  });
  std::ranges::sort(copies, {}, [](const TournamentHandle& copy) {
    return std::tuple(copy->state->status, -std::ssize(copy->state->entrants), copy->state->created_at);
  });
  copies.resize(std::min(copies.size(), kMaxPublicListed));
  co_return copies;
}

Task<std::vector<TournamentHandle>> Tournaments::involving(UserId user) {
  const auto involvements = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::tournaments::involving(connection, user, kMaxOwnListed); });
  std::vector<TournamentId> ids;
  std::ranges::transform(involvements, std::back_inserter(ids), &store::tournaments::Involvement::id);
  std::vector<TournamentHandle> copies = co_await load(std::move(ids));
  std::erase_if(copies, [&](const TournamentHandle& copy) {
    return copy->state->organiser != user && copy->state->entrant(user) == nullptr;
  });
  co_return copies;
}

// One that is too old to be listed has a no-show instead.
Task<> Tournaments::withdraw_from_all(UserId user) {
  for (const TournamentHandle& copy : co_await involving(user)) {
    co_await cache_.execute(copy, tournament::Leave{user});
  }
}

}  // namespace serpentine::services
