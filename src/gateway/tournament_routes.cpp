#include <charconv>

#include <fmt/core.h>

#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::gateway {
namespace {

using services::TournamentHandle;

constexpr int kRowsByDefault = 64;

// So that "now" on a clock that is a little behind is not refused.
constexpr Millis kClockTolerance = std::chrono::minutes{5};

int whole_number(std::string_view text, std::string_view what, int min, int max) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < min || number > max) {
    throw InvalidInput(fmt::format("{} must be a whole number from {} to {}", what, min, max));
  }
  return number;
}

int query_number(const ApiCall& call, std::string_view name, int min, int max, int otherwise) {
  const auto given = call.request.parameter(name);
  return given && !given->empty() ? whole_number(*given, fmt::format("\"{}\"", name), min, max) : otherwise;
}

tournament::Page rows_in(const ApiCall& call, tournament::PageKind kind, int round = 0) {
  return {.kind = kind,
          .round = round,
          .from = query_number(call, "from", 0, tournament::kMaxEntrants, 0),
          .count = query_number(call, "count", 1, tournament::kMaxRowsOnPage, kRowsByDefault)};
}

bool wants_brief(const ApiCall& call) {
  return query_number(call, "brief", 0, 1, 0) == 1;
}

std::optional<Time> start_time_in(const Body& body, Time now) {
  if (body->find_non_null("starts_at") == nullptr) {
    return std::nullopt;
  }
  const Time at = from_millis(*body->integer("starts_at", 0, std::numeric_limits<std::int64_t>::max()));
  if (at < now - kClockTolerance || at > now + tournament::kMaxTimeOpen) {
    throw InvalidInput(R"("starts_at" must be within the next 30 days, in milliseconds since 1970)");
  }
  return at;
}

tournament::Settings read_tournament_settings(const ApiCall& call, Time now) {
  const Body body(call, {"name", "format", "table_size", "advance", "rounds", "board", "rules", "turn_seconds",
                         "round_seconds", "break_seconds", "seeding", "public", "starts_at"});
  tournament::Settings settings{.board = body.board(), .rules = body.rules()};
  const auto read = [&](std::string_view key, int min, int max, int& into) {
    into = body.number(key, min, max).value_or(into);
  };
  settings.name = clean_title(body->required_text("name"));
  settings.format = body.one_of<tournament::Format>("format").value_or(settings.format);
  read("table_size", table::kMinSeats, tournament::kMaxTableSize, settings.table_size);
  read("advance", 1, 2, settings.advance);
  if (settings.format == tournament::Format::swiss) {
    read("rounds", 1, tournament::kMaxSwissRounds, settings.rounds);
  } else if (settings.advance >= settings.table_size) {
    throw InvalidInput(R"("advance" must be less than "table_size", or nobody would go out)");
  }
  read("turn_seconds", 0, table::kMaxTurnSeconds, settings.turn_seconds);
  read("round_seconds", 1, tournament::kMaxRoundSeconds, settings.round_seconds);
  read("break_seconds", 0, tournament::kMaxBreakSeconds, settings.break_seconds);
  settings.seeding = body.one_of<tournament::Seeding>("seeding").value_or(settings.seeding);
  settings.is_public = body->boolean("public").value_or(false);
  settings.starts_at = start_time_in(body, now);
  return settings;
}

// The query is read before anything is done, since a refusal must change nothing.
Task<Reply> show_after(ApiCall& call, Task<Refusable<TournamentHandle>> work) {
  const bool brief = wants_brief(call);
  const auto found = co_await work;
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  co_return json_text_reply(co_await call.services.tournament_views.whole(*found, call.user.id, brief));
}

Task<Refusable<TournamentHandle>> named_tournament(ApiCall& call) {
  return call.services.tournaments.current(call.parameters[0]);
}

Task<Reply> order(ApiCall& call, tournament::Command command) {
  return show_after(call, call.services.tournament_commands.execute(call.parameters[0], std::move(command)));
}

// For commands that take nothing from the body.
Task<Reply> order_plain(ApiCall& call, tournament::Command command) {
  const Body refuses_any_key(call, {});
  return order(call, std::move(command));
}

Task<Reply> create_tournament(ApiCall& call) {
  std::optional<tournament::Settings> settings;
  services::Context& context = call.services.context;
  co_await context.scheduler.compute([&, now = context.now()] { settings = read_tournament_settings(call, now); });
  co_return co_await show_after(call, call.services.tournament_commands.create(call.user.id, std::move(*settings)));
}

Task<Reply> list_tournaments(ApiCall& call) {
  services::Services& services = call.services;
  std::vector<TournamentHandle> own;
  if (!call.user.id.empty()) {
    own = co_await services.tournament_commands.involving(call.user.id);
  }
  boost::json::object lists;
  lists.emplace("mine", co_await services.tournament_views.list(std::move(own), call.user.id));
  std::vector<TournamentHandle> listed = co_await services.tournament_commands.public_ones();
  lists.emplace("public", co_await services.tournament_views.list(std::move(listed), call.user.id));
  co_return json_reply(lists);
}

Task<Reply> find_tournament_code(ApiCall& call) {
  Reply reply = co_await show_after(call, call.services.tournament_commands.find_by_code(call.parameters[0]));
  if (reply) {
    call.throttle.give_back(kWrongCodes, call.spender());
  }
  co_return reply;
}

Task<Reply> show_page(ApiCall& call, tournament::Page page) {
  const auto found = co_await named_tournament(call);
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  const boost::json::value shown = co_await call.services.tournament_views.page(*found, page);
  if (shown.is_null()) {
    co_return refuse(Code::not_found, fmt::format("Round {} has not been paired.", page.round));
  }
  co_return json_reply(shown.as_object());
}

Task<Reply> show_standings(ApiCall& call) {
  return show_page(call, rows_in(call, tournament::PageKind::standings));
}

Task<Reply> show_round(ApiCall& call) {
  const int number = whole_number(call.parameters[1], "the round", 0, tournament::kMaxEntrants);
  return show_page(call, rows_in(call, tournament::PageKind::round, number));
}

Task<Reply> export_results(ApiCall& call) {
  const auto found = co_await named_tournament(call);
  if (!found) {
    co_return tl::unexpected(found.error());
  }
  Response file = text_reply(200, "text/csv; charset=utf-8", co_await call.services.tournament_views.csv(*found));
  file.headers.emplace_back("Content-Disposition", R"(attachment; filename="results.csv")");
  co_return file;
}

Task<Reply> add_bots(ApiCall& call) {
  const Body body(call, {"level", "count"});
  return order(call, tournament::AddBots{call.user.id, body.one_of<BotLevel>("level").value_or(BotLevel::medium),
                                         body.number("count", 1, tournament::kMaxBots).value_or(1)});
}

Task<Reply> remove_entrant(ApiCall& call) {
  return order(call, tournament::Remove{call.user.id, Body(call, {"user"})->required_text("user")});
}

constexpr Route kTournamentRoutes[] = {
    {"GET", "/tournament-codes/{code}", SignIn::optional, find_tournament_code, &kWrongCodes},
    {"GET", "/tournaments", SignIn::optional, list_tournaments, &kRecords},
    {"POST", "/tournaments", SignIn::required, create_tournament, &kRooms, WhenBusy::ration},
    {"GET", "/tournaments/{tournament}", SignIn::optional,
     [](ApiCall& call) { return show_after(call, named_tournament(call)); }},
    {"GET", "/tournaments/{tournament}/standings", SignIn::ignored, show_standings},
    {"GET", "/tournaments/{tournament}/rounds/{number}", SignIn::ignored, show_round},
    {"GET", "/tournaments/{tournament}/results.csv", SignIn::ignored, export_results, &kRecords},
    {"POST", "/tournaments/{tournament}/join", SignIn::required,
     [](ApiCall& call) { return order_plain(call, tournament::Enter{call.user.id}); }},
    {"POST", "/tournaments/{tournament}/leave", SignIn::required,
     [](ApiCall& call) { return order_plain(call, tournament::Leave{call.user.id}); }},
    {"POST", "/tournaments/{tournament}/bots", SignIn::required, add_bots},
    {"POST", "/tournaments/{tournament}/remove", SignIn::required, remove_entrant},
    {"POST", "/tournaments/{tournament}/start", SignIn::required,
     [](ApiCall& call) { return order_plain(call, tournament::Start{call.user.id}); }},
    {"POST", "/tournaments/{tournament}/pause", SignIn::required,
     [](ApiCall& call) { return order_plain(call, tournament::SetPaused{call.user.id, true}); }},
    {"POST", "/tournaments/{tournament}/resume", SignIn::required,
     [](ApiCall& call) { return order_plain(call, tournament::SetPaused{call.user.id, false}); }},
    {"POST", "/tournaments/{tournament}/cancel", SignIn::required,
     [](ApiCall& call) { return order_plain(call, tournament::Cancel{call.user.id}); }},
};

}  // namespace

std::span<const Route> tournament_routes() {
  return kTournamentRoutes;
}

}  // namespace serpentine::gateway
