#include "cup.hpp"

#include <boost/json/parse.hpp>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/store/sql/tournaments.hpp>
#include <serpentine/tournament/event_json.hpp>
#include <serpentine/tournament/fixtures.hpp>

namespace serpentine::simulation {
namespace {

Task<> watch_overview(Node& node, TournamentId id, services::Follower& follower) {
  co_await node.services.tournament_views.watch(std::move(id), follower, {});
}

}  // namespace

Task<Cup::Person> Cup::new_guest() {
  const boost::json::value guest = co_await world_.insist("/guests", "", {{"name", "Ann"}});
  co_return Person{guest.at("user").at("id").as_string().c_str(), guest.at("token").as_string().c_str()};
}

Task<> Cup::open() {
  Chance& chance = world_.chance;
  organiser_ = (co_await new_guest()).token;
  const boost::json::object settings{{"name", "Cup"},
                                     {"format", chance.one_in(2) ? "swiss" : "knockout"},
                                     {"table_size", chance.between(2, 3)},
                                     {"rounds", 2},
                                     {"board", "little"},
                                     {"turn_seconds", chance.one_in(4) ? 0 : 10},
                                     {"round_seconds", chance.between(3, 20)},
                                     {"break_seconds", chance.between(0, 2)},
                                     {"seeding", chance.one_in(2) ? "lot" : "rating"}};
  id_ = (co_await world_.insist("/tournaments", organiser_, settings)).at("id").as_string();
  for (int count = chance.between(3, 6); count > 0; --count) {
    people_.push_back(co_await new_guest());
    co_await world_.insist("/tournaments/" + id_ + "/join", people_.back().token, {});
  }
  if (chance.one_in(2)) {
    co_await order("bots", {{"count", chance.between(1, 2)}});
  }
}

void Cup::begin() {
  world_.tasks.spawn(meddle());
  world_.tasks.spawn(keep_projectors());
  for (const Person& person : people_) {
    if (!world_.chance.one_in(6)) {
      world_.tasks.spawn(attend(person));
    }
  }
}

Task<> Cup::order(std::string action, boost::json::object body) {
  co_await world_.request("POST", "/tournaments/" + id_ + "/" + action, organiser_, std::move(body));
}

// Starting and resuming are tried again and again, on any node and twice at once, since either may be lost.
Task<> Cup::meddle() {
  Chance& chance = world_.chance;
  while (!world_.over) {
    world_.tasks.spawn(order("start"));
    co_await order("start");
    const Person& person = people_[chance.between(0, static_cast<int>(people_.size()) - 1)];
    if (chance.fault_one_in(8)) {
      co_await order("pause");
    } else if (chance.fault_one_in(25)) {
      co_await order("remove", {{"user", person.user}});
    } else if (chance.fault_one_in(25)) {
      co_await world_.request("POST", "/tournaments/" + id_ + "/leave", person.token);
    } else if (chance.fault_one_in(100)) {
      co_await order("cancel");
    }
    co_await world_.clock.sleep(chance.millis(500, 4000));
    co_await order("resume");
  }
}

// One on each node, which is only ever pushed to.
Task<> Cup::keep_projectors() {
  while (!world_.over) {
    if (Node* node = world_.any_serving_node(); node != nullptr && projectors_[node].messages.empty()) {
      co_await despite_outage(watch_overview(*node, id_, projectors_[node]));
    }
    co_await world_.clock.sleep(std::chrono::seconds{2});
  }
}

Task<> Cup::judge_projectors(Version revision) {
  co_await world_.clock.sleep(2 * services::LogChores::kCheckInterval);
  for (const auto& [node, projector] : projectors_) {
    if (node->serving && !projector.messages.empty()) {
      ++world_.witness.seen["projector"];
      if (boost::json::parse(projector.messages.back()).at("page").at("revision") != revision) {
        world_.witness.object("a tournament's page was left out of date");
      }
    }
  }
}

Task<> Cup::attend(Person person) {
  const Habit habit = world_.chance.one_in(2) ? Habit::diligent : static_cast<Habit>(world_.chance.between(1, 4));
  Player* tab = nullptr;
  while (!world_.over) {
    co_await world_.clock.sleep(world_.chance.millis(300, 1500));
    const auto page = co_await world_.request("GET", "/tournaments/" + id_ + "?brief=1", person.token);
    if (!page || page->at("you").is_null() || page->at("you").at("game").is_null()) {
      continue;
    }
    const GameId game = page->at("you").at("game").as_string().c_str();
    games_offered_[{person.user, page->at("round").to_number<int>()}].insert(game);
    if (tab == nullptr || tab->game != game) {
      if (tab != nullptr) {
        tab->gone = true;
      }
      tab = &players_.emplace_back(world_, game, person.user, person.token, habit);
      world_.tasks.spawn(tab->live());
      co_await world_.request("POST", "/games/" + game + "/join", person.token, {{"client_seed", "seed"}});
    }
  }
}

Task<> Cup::judge(sql::Database& database) {
  Witness& witness = world_.witness;
  const std::vector<std::string> events = co_await database.ask(
      [&](sql::Connection& connection) { return store::tournaments::archived_events(connection, id_); });
  const tournament::State state = tournament::read_state(events);
  ++witness.seen[std::string("cup_") + name_of(state.status)];
  witness.seen["cup_paused"] += state.pause_changes;

  co_await judge_projectors(state.version);

  store::Archive archive(database);
  std::set<GameId> paired;
  for (int round = 0; round < state.round(); ++round) {
    co_await judge_round(state, round, archive);
    std::ranges::transform(state.rounds[round].tables, std::inserter(paired, paired.end()), &tournament::Table::game);
  }
  for (const sql::Row& played : co_await database.select("SELECT id FROM games", {})) {
    if (!paired.contains(played[0].text())) {
      witness.object("a game was played that is in no round");
    }
  }
  if (std::ranges::any_of(games_offered_, [](const auto& offered) { return offered.second.size() > 1; })) {
    witness.object("someone was sent to two tables in one round");
  }
}

Task<> Cup::judge_round(const tournament::State& state, int round, store::Archive& archive) {
  Witness& witness = world_.witness;
  std::set<int> seated;
  for (const tournament::Table& table : state.rounds[round].tables) {
    if (!std::ranges::all_of(table.entrants, [&](int entrant) { return seated.insert(entrant).second; })) {
      witness.object("someone has two tables in one round");
    }
    if (!table.finished()) {
      if (state.status != tournament::Status::cancelled) {
        witness.object("a result was lost");
      }
      continue;
    }
    const store::StoredGame stored = (co_await archive.read(table.game)).value();
    witness.check_game(table.game, stored, {});
    const table::State game = table::read_history(stored.events).state;
    ++witness.seen[std::string("ended_") + name_of(game.ending->reason)];
    const std::vector<tournament::Finish> finishes = tournament::finishes_of(game);
    for (std::size_t seat = 0; seat < finishes.size(); ++seat) {
      const tournament::Result& result = table.results.at(seat);
      witness.seen["no_show"] += result.no_show ? 1 : 0;
      if (result.no_show == finishes[seat].came || (!result.no_show && result.position != finishes[seat].position)) {
        witness.object("a result is not that of its game");
      }
    }
  }
}

}  // namespace serpentine::simulation
