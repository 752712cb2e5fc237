#include <fmt/core.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/services/logs/join_codes.hpp>
#include <serpentine/services/tournaments/tournament_commands.hpp>
#include <serpentine/store/sql/tournaments.hpp>
#include <serpentine/table/online_boards.hpp>
#include <serpentine/tournament/decide.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kMaxPublicConsidered = 200;
constexpr std::size_t kTournamentSecretBytes = 32;

bool is_fit_for_strangers(const tournament::Settings& settings, const NameFilter& filter) {
  const auto passes = [&](const auto& label) { return filter.allows(label.second); };
  return filter.allows(settings.name) && filter.allows(settings.board.name()) &&
         std::ranges::all_of(settings.board.labels(), passes);
}

tournament::Decision try_out(const LiveTournament& copy, const tournament::Enter& enter) {
  return copy.state() ? tournament::decide(*copy.state(), enter, {}) : copy.why_missing();
}

bool needs_reloading(const LiveTournament& copy, const std::set<UserId>& gone) {
  // One that is being loaded may have been read just before the change.
  if (!copy.state()) {
    return !gone.empty();
  }
  return copy.local.organiser_unchecked || std::ranges::any_of(gone, [&](const UserId& user) {
           return copy.state()->organiser == user || copy.state()->entrant(user) != nullptr;
         });
}

}  // namespace

Task<Refusable<TournamentHandle>> TournamentCommands::create(UserId organiser, tournament::Settings settings) {
  if (settings.is_public && !is_fit_for_strangers(settings, context_.name_filter)) {
    co_return refuse(Code::not_allowed, "That name, or text on that board, cannot be shown to everyone.");
  }
  const UnderWay::Request request = creating_.begin(organiser);
  if ((co_await context_.log().logs_of(as_organiser(organiser))).size() + request.earlier >= kMaxPerOrganiser) {
    co_return refuse(Code::too_many_rooms,
                     fmt::format("You can run {} tournaments at once. Cancel one first.", kMaxPerOrganiser));
  }
  co_await context_.scheduler.compute([&] { table::check_fit_for_online_play(settings.board, settings.rules); });

  tournament::Created created{.id = random_hex(kPublicIdBytes), .organiser = organiser, .settings = settings};
  co_await context_.database().change(store::tournaments::add, created, context_.now());
  const TournamentHandle copy = tournaments_.acquire(created.id);
  co_await create_with_free_code(kTournamentCodeLength, [&](std::string code) {
    created.code = std::move(code);
    return copy->create(random_hex(kTournamentSecretBytes), {{context_.now(), created}});
  });
  co_return co_await tournaments_.current(created.id);
}

Task<Refusable<TournamentHandle>> TournamentCommands::execute(TournamentId id, tournament::Command command) {
  const TournamentHandle copy = tournaments_.acquire(id);
  if (const auto* enter = std::get_if<tournament::Enter>(&command)) {
    if (!try_out(*copy, *enter)) {
      co_await copy->refresh();
    }
    if (const tournament::Decision entry = try_out(*copy, *enter); !entry) {
      co_return tl::unexpected(entry.error());
    }
    // Before the entry is stored, so that no entrant is missing from this list.
    co_await context_.database().change(store::tournaments::involve, id, enter->user, context_.now());
  }
  const auto* start = std::get_if<tournament::Start>(&command);
  const auto changed = co_await (start != nullptr ? round_runner_.start(*copy, start->by) : copy->execute(command));
  if (changed.value_or(false) && copy->state()->status != tournament::Status::open) {
    co_await despite_outage(round_runner_.run(*copy));
  }
  co_return changed.transform([&](bool) { return TournamentHandle(copy); });
}

Task<Refusable<TournamentHandle>> TournamentCommands::find_by_code(std::string code) {
  const auto log = co_await find_typed_code(context_.log(), std::move(code), kTournamentCodeLength);
  if (!log) {
    co_return refuse(Code::not_found, "No open tournament has that code. It may have started.");
  }
  co_return co_await tournaments_.current(store::name_of_log(*log).value().id);
}

Task<std::vector<TournamentHandle>> TournamentCommands::load(std::vector<TournamentId> ids) {
  std::vector<TournamentHandle> copies;
  for (TournamentId& id : ids) {
    if (const auto copy = co_await tournaments_.current(std::move(id))) {
      copies.push_back(*copy);
    }
  }
  std::erase_if(copies, [](const TournamentHandle& copy) { return !copy->state(); });
  co_return copies;
}

// Those that can be entered come first, and of those the fullest.
Task<std::vector<TournamentHandle>> TournamentCommands::public_ones() {
  std::vector<store::LogId> logs = co_await context_.log().logs_of(kPublicTournaments);
  logs.resize(std::min(logs.size(), kMaxPublicConsidered));
  std::ranges::transform(logs, logs.begin(), [](const auto& log) { return store::name_of_log(log).value().id; });
  std::vector<TournamentHandle> copies = co_await load(std::move(logs));
  std::erase_if(copies, [&](const TournamentHandle& copy) {
    return !context_.name_filter.allows(copy->state()->settings.name) ||
           context_.banned.contains(copy->state()->organiser);
  });
  std::ranges::sort(copies, {}, [](const TournamentHandle& copy) {
    return std::tuple(copy->state()->status, -std::ssize(copy->state()->entrants), copy->state()->created_at);
  });
  copies.resize(std::min(copies.size(), kMaxPublicListed));
  co_return copies;
}

Task<std::vector<TournamentHandle>> TournamentCommands::involving(UserId user) {
  const auto involvements = co_await context_.database().ask(store::tournaments::involving, user, kMaxOwnListed);
  std::vector<TournamentId> ids;
  std::ranges::transform(involvements, std::back_inserter(ids), &store::tournaments::Involvement::id);
  std::vector<TournamentHandle> copies = co_await load(std::move(ids));
  std::erase_if(copies, [&](const TournamentHandle& copy) {
    return copy->state()->organiser != user && copy->state()->entrant(user) == nullptr;
  });
  co_return copies;
}

// One that is too old to be listed has a no-show instead.
Task<> TournamentCommands::withdraw_from_all(UserId user) {
  for (const TournamentHandle& copy : co_await involving(user)) {
    co_await copy->execute(tournament::Leave{user});
  }
}

Task<> TournamentCommands::update(const ChangedUsers& changed) {
  for (const TournamentHandle& copy : tournaments_.where([](const LiveTournament&) { return true; })) {
    const bool all = changed.filter_changed && copy->state() && copy->state()->settings.is_public;
    const auto is_stale = [&](const auto& named) { return all || changed.all.contains(named.first); };
    if (std::erase_if(copy->local.names, is_stale) > 0 || changed.bans_changed) {
      copy->local.drop_pages();
    }
    if (needs_reloading(*copy, changed.gone)) {
      co_await copy->reload();
    }
  }
  // The round runner does this too, but not before a tournament starts.
  for (const UserId& user : changed.all) {
    for (const TournamentHandle& copy :
         context_.banned.contains(user) ? co_await involving(user) : std::vector<TournamentHandle>()) {
      co_await copy->execute(tournament::Expel{{user}});
    }
  }
}

}  // namespace serpentine::services
