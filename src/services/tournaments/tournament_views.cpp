#include <boost/json/serialize.hpp>

#include <serpentine/async/at_once.hpp>
#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/services/tournaments/round_runner.hpp>
#include <serpentine/services/tournaments/tournament_views.hpp>
#include <serpentine/tournament/results_csv.hpp>

namespace serpentine::services {
namespace {

using tournament::Page;
using tournament::PageKind;

constexpr std::size_t kGamesReadAtOnce = 16;
constexpr Millis kPositionsLife = std::chrono::seconds{1};
constexpr Millis kLongestWaitForNextGame = std::chrono::seconds{3};
constexpr Millis kLookForGamesInterval{25};

// Pages are pushed a few at a time, so that however many are followed, moves get their turn.
constexpr int kRowsPushedAtOnce = 2 * tournament::kMaxRowsOnPage;
constexpr Millis kPauseBetweenPushes{10};

Page all_standings() {
  return {.kind = PageKind::standings, .count = tournament::kMaxEntrants};
}

std::set<Page> overview_for(const UserId& viewer) {
  return {{.kind = PageKind::overview}, {.kind = PageKind::you, .viewer = viewer}};
}

bool may_lack_games(const LiveTournament& copy) {
  const std::optional<tournament::State>& state = copy.state();
  return state && !state->ended() && state->round_is_under_way() && copy.local.rounds_made < state->round();
}

}  // namespace

// Good only until the next co_await.
tournament::View TournamentViews::view_of(LiveTournament& copy) const {
  if (!copy.state()) {
    throw Unavailable("the store changed while a tournament was being read");
  }
  if (!copy.local.ranking) {
    copy.local.ranking = tournament::rank(*copy.state(), context_.banned);
  }
  return {*copy.state(), *copy.local.ranking, copy.local.names};
}

// A round is paired a moment before its games are made, and nobody should be shown a link to nothing.
Task<> TournamentViews::wait_for_games(LiveTournament& copy) {
  Scheduler& clock = context_.scheduler;
  TournamentLog::AwaitedGames& awaited = copy.local.awaited;
  while (may_lack_games(copy) && !context_.stopping) {
    if (clock.elapsed() < awaited.looked_at + kLookForGamesInterval) {
      co_await clock.sleep(kLookForGamesInterval);
      continue;
    }
    awaited.looked_at = clock.elapsed();
    if (!co_await copy.refresh() || !may_lack_games(copy)) {
      co_return;
    }
    const int round = copy.state()->round();
    // A game that has reached the archive is not live either, but its result comes soon.
    const std::size_t missing = (co_await games_not_live(context_, *copy.state())).size();
    if (round != awaited.round || missing < awaited.fewest_missing) {
      awaited = {round, missing, clock.elapsed(), awaited.looked_at};
    }
    if (missing == 0 || clock.elapsed() - awaited.progressed_at >= kLongestWaitForNextGame) {
      copy.local.rounds_made = round;
    }
  }
}

// A page is better shown with stand-in names and old positions than not at all.
Task<> TournamentViews::prepare(LiveTournament& copy, const std::set<Page>& pages) {
  co_await despite_outage(wait_for_games(copy));
  co_await despite_outage(learn_names(copy, pages));
  const std::vector<GameId> games = tournament::live_games_on(view_of(copy).state, pages);
  const auto learn = [&](std::size_t index) { return learn_positions(copy, games[index]); };
  co_await despite_outage(at_once(games.size(), kGamesReadAtOnce, learn));
  // The next round may have been paired meanwhile.
  co_await despite_outage(wait_for_games(copy));
}

Task<> TournamentViews::learn_names(LiveTournament& copy, const std::set<Page>& pages) {
  const std::vector<UserId> users = tournament::unnamed_on(view_of(copy), pages);
  if (users.empty()) {
    co_return;
  }
  const bool is_public = copy.state()->settings.is_public;
  for (const User& user : co_await context_.backend.accounts().find_users(users)) {
    const std::string name = is_public ? context_.name_filter.for_strangers(user).name : user.name;
    copy.local.names[user.id] = context_.banned.contains(user.id) ? "Removed player" : name;
  }
  // The deleted keep their stand-in names, or every push would ask for them again.
  for (const UserId& user : users) {
    copy.local.names.try_emplace(user, view_of(copy).name_of(user));
  }
  copy.local.standings_text.clear();
  copy.local.pages_changed = true;
}

Task<> TournamentViews::learn_positions(LiveTournament& copy, GameId game) {
  if (is_within(kPositionsLife, copy.local.positions_read_at[game], context_.now())) {
    co_return;
  }
  const auto found = co_await games_.current(game);
  const std::vector<int> positions = found ? (*found)->state()->positions : std::vector<int>();
  copy.local.pages_changed |= std::exchange(copy.local.positions[game], positions) != positions;
  copy.local.positions_read_at[game] = context_.now();
}

Task<std::string> TournamentViews::whole(TournamentHandle copy, UserId viewer, bool brief) {
  std::set<Page> pages = overview_for(viewer);
  if (!brief) {
    pages.insert(all_standings());
  }
  co_await prepare(*copy, pages);
  const tournament::View view = view_of(*copy);
  boost::json::object object = tournament::overview_json(view, viewer, context_.now());
  object["board"] = to_json(view.state.settings.board);
  object["rules"] = to_json(view.state.settings.rules);
  object["rounds"] = tournament::rounds_json(view.state, !brief);
  std::string text = boost::json::serialize(object);
  if (!brief) {
    std::string& standings = copy->local.standings_text;
    if (standings.empty()) {
      standings = boost::json::serialize(tournament::page_json(view, all_standings(), {}).at("standings"));
    }
    text.insert(text.size() - 1, R"(,"standings":)" + standings);
  }
  co_return text;
}

Task<boost::json::array> TournamentViews::list(std::vector<TournamentHandle> copies, UserId viewer) {
  boost::json::array listed;
  for (const TournamentHandle& copy : copies) {
    co_await despite_outage(learn_names(*copy, overview_for(viewer)));
    boost::json::object object = tournament::overview_json(view_of(*copy), viewer, context_.now());
    const tournament::Settings& settings = copy->state()->settings;
    const std::string& board = settings.board.name();
    object["board_name"] = settings.is_public && !context_.name_filter.allows(board) ? "" : board;
    listed.push_back(std::move(object));
  }
  co_return listed;
}

Task<boost::json::value> TournamentViews::page(TournamentHandle copy, Page page) {
  co_await prepare(*copy, {page});
  co_return tournament::page_json(view_of(*copy), page, copy->local.positions);
}

// A file is kept, so it must have the real names.
Task<std::string> TournamentViews::csv(TournamentHandle copy) {
  co_await learn_names(*copy, {all_standings()});
  co_return tournament::results_csv(view_of(*copy));
}

Task<Refusable<void>> TournamentViews::watch(TournamentId id, Follower& follower, Page page) {
  const TournamentHandle copy = tournaments_.acquire(id);
  const Refusable<void> found = co_await copy->subscribe();
  if (found) {
    copy->followers.remove(follower, page);
    copy->followers.add(follower, page);
    // The page may have to wait, and the socket's rolls must not wait behind it.
    copy->in_background(send_first(*copy, std::move(page), &follower));
  }
  co_return found;
}

// The follower may be gone by then, so it is only looked for among the others.
Task<> TournamentViews::send_first(LiveTournament& copy, Page page, const Follower* follower) {
  co_await prepare(copy, {page});
  send_pages(copy, {page}, follower);
}

void TournamentViews::unwatch(const TournamentId& id, const Follower& follower, const Page& page) {
  if (const TournamentHandle copy = tournaments_.find(id)) {
    copy->followers.remove(follower, page);
  }
}

Task<> TournamentViews::push_all() {
  const auto is_watched = [](const LiveTournament& copy) { return copy.state() && !copy.followers.empty(); };
  for (const TournamentHandle& copy : tournaments_.where(is_watched)) {
    if (!std::exchange(copy->local.pushing, true)) {
      copy->in_background(push(*copy));
    }
  }
  co_return;
}

Task<> TournamentViews::push(LiveTournament& copy) {
  const OnExit done([&] { copy.local.pushing = false; });
  std::set<Page> pages;
  for (const auto& entry : copy.followers) {
    pages.insert(entry.role);
  }
  const bool had_changed = std::exchange(copy.local.pages_changed, false);
  while (!pages.empty() && !context_.stopping) {
    std::set<Page> some;
    for (int rows = 0; rows < kRowsPushedAtOnce && !pages.empty();) {
      rows += std::max(1, pages.begin()->count);
      some.insert(pages.extract(pages.begin()));
    }
    co_await prepare(copy, some);
    if (had_changed || copy.local.pages_changed) {
      send_pages(copy, some);
    }
    co_await context_.scheduler.sleep(kPauseBetweenPushes);
  }
}

void TournamentViews::send_pages(LiveTournament& copy, const std::set<Page>& pages, const Follower* only) {
  const tournament::View view = view_of(copy);
  const auto render = [&](const Page& page) {
    return boost::json::serialize(tournament::page_json(view, page, copy.local.positions));
  };
  const auto wrap = [&](const Page& page, const std::string& text) {
    return tournament::page_message(copy.id(), page, context_.now(), text);
  };
  copy.followers.send_changed_views(pages, render, wrap, only);
}

}  // namespace serpentine::services
