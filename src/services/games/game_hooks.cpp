#include <serpentine/services/games/game_hooks.hpp>
#include <serpentine/services/games/game_names.hpp>
#include <serpentine/services/games/presence.hpp>
#include <serpentine/services/people/deleted_authors.hpp>
#include <serpentine/table/decide.hpp>

namespace serpentine::services {
namespace {

template <typename... Kinds>
bool is_one_of(const table::Event& event) {
  return (std::holds_alternative<Kinds>(event.what) || ...);
}

// The users for whom the game has come, gone or changed in their list of tables.
std::vector<UserId> users_to_call(const table::State& before, const table::State& after) {
  const std::vector<UserId> were_playing = before.active_users();
  std::vector<UserId> users = after.active_users();
  const bool same_for_all =
      before.status == after.status && before.paused == after.paused && before.called_at == after.called_at;
  for (const UserId& user : were_playing) {
    const bool has_left = std::erase(users, user) == 0;
    if (has_left || !same_for_all) {
      users.push_back(user);
    }
  }
  return users;
}

}  // namespace

Millis store_delay_in_turn(const Context& context, const table::State& state) {
  return context.store_delays.longest_in_last(context.now() - std::max(state.turn_began_at, state.clocks_from));
}

// Players are told one delay late. In a cluster the news and their answer may also wait behind ticks on their own
// node, which this one cannot see. That is bounded, since a longer delay there counts as an outage.
table::Pace GameHooks::pace_for(const State& state) const {
  constexpr int kCallsInTheWay = 5;
  const Millis delay = store_delay_in_turn(context_, state);
  table::Pace pace = context_.config.pace;
  pace.grace = delay + kCallsInTheWay * std::min(delay, store::kOutageGap);
  return pace;
}

Task<> GameHooks::meet_deadline(LiveGame& game) {
  return tick(context_, game);
}

auto GameHooks::decide(LiveGame& game, const State& state, table::Command& command) -> Task<Refusable<Events>> {
  const table::Roll* request = table::request_in(command);
  if (request != nullptr && state.answer_to(request->user, request->request_id)) {
    co_return Events();
  }
  if (auto* due = std::get_if<table::Tick>(&command)) {
    due->connected = co_await context_.store_delays.measure(context_.backend.presence().connected(game.id()));
    due->serving_since = context_.uptime.serving_since(context_.now());
  }
  // Asking at every command has it ready by the bot's first choice.
  const Forecaster* forecaster = state.has_hard_choices() ? forecasts_.find(*game.local.layout) : nullptr;
  const Time now = context_.now();
  const table::Pace pace = pace_for(state);
  co_return table::decide(state, command, {now, pace, game.secret(), forecaster, context_.uptime.serving_since(now)})
      .transform([](table::Decision made) { return std::move(made.events); });
}

std::optional<Time> GameHooks::deadline(const State& state, bool /*has_changed*/) const {
  return table::next_tick(state, pace_for(state));
}

Task<> GameHooks::prepare(LiveGame& game, Events& events) {
  auto* created = events.empty() ? nullptr : std::get_if<table::Created>(&events.front().what);
  if (created != nullptr) {
    game.local.author_unchecked = co_await erase_words_if_deleted(context_, *created) == Words::unchecked;
    game.local.layout = layouts_.share(created->settings);
    created->settings.board = game.local.layout->board;
  }
  if (created != nullptr || game.state()) {
    const bool is_public = created != nullptr ? created->settings.is_public : game.state()->settings.is_public;
    co_await learn_names(context_, game, events, is_public);
  }
}

void GameHooks::on_append(LiveGame& game, const State& after, bool is_certain) {
  const int moves = after.turn() - game.state()->turn();
  context_.counters.moves += is_certain ? moves : 0;
  const bool only_moves = after.version - game.version() == moves;
  for (const UserId& user : only_moves ? std::vector<UserId>() : users_to_call(*game.state(), after)) {
    user_sockets_.tell_agenda_changed(user);
  }
  // The deadline that was just stored is by the clock as it was.
  if (!after.ended() && clock_went_back(after.changed_at, context_.now())) {
    game.local.tick_wanted = true;
    tick_if_wanted(context_, game);
  }
}

void GameHooks::on_event(LiveGame& game, const table::Event& event, const std::string& stored) {
  if (!game.followers.empty()) {
    send_to_followers(
        game, make_message(event.is_part_of_turn() ? table::move_message(stored, game.id(), game.version())
                                                   : table::table_message(event, *game.state(), game.local.names)));
  }
}

void GameHooks::on_change(LiveGame& game, std::span<const table::Event> events) {
  const bool replaced = events.empty();
  if (replaced && game.state() && !game.followers.empty()) {
    send_to_followers(game, snapshot_message(game, context_.now()));
  }
  if (replaced || std::ranges::any_of(events, is_one_of<table::Started, table::Moved, table::Departed, table::Ended>)) {
    tell_chances(forecasts_, game);
  }
  if (replaced || !std::ranges::all_of(events, &table::Event::is_part_of_turn)) {
    report_presence(context_, game);
    tick_if_wanted(context_, game);
  }
}

}  // namespace serpentine::services
