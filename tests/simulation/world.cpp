#include "world.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/formats/board_json.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "cup.hpp"

namespace serpentine::simulation {
namespace {

using namespace std::chrono_literals;

constexpr int kGames = 2;
constexpr Millis kTimeToEndInCalm = 2h;

boost::json::object random_room(Chance& chance) {
  const std::array<const char*, 3> finishes = {"exact", "bounce", "pass"};
  boost::json::object board = to_json(built_in_board("little"));
  board["cells"] = {{"3", "power_up"}, {"8", "power_up"}, {"14", "power_up"}, {"19", "power_up"}, {"23", "power_up"}};
  const boost::json::object rules{{"finish", finishes.at(chance.between(0, 2))},
                                  {"bump", chance.one_in(2)},
                                  {"rank_all", chance.one_in(2)},
                                  {"power_ups", chance.one_in(2)}};
  return {{"board", board}, {"rules", rules}, {"seats", 8}, {"turn_seconds", 10}};
}

}  // namespace

World::World(std::uint64_t seed, Programme programme)
    : Surroundings{.chance = Chance(seed), .fails_over = seed % 4 == 0},
      cup_(programme == Programme::tournament ? std::make_unique<Cup>(*this) : nullptr) {
  store.publish = [this](const store::Appended& appended) {
    for (Node& node : nodes_) {
      node.backend.hear(appended);
    }
  };
}

World::~World() = default;

void World::run() {
  tasks.spawn(direct());
  clock.run_until_idle();
}

Task<> World::direct() {
  try {
    chance.stormy = false;
    for (int count = chance.between(1, 3); count > 0; --count) {
      co_await start_node(0s);
    }
    if (cup_) {
      co_await cup_->open();
    }
    for (int game = 0; game < kGames && !cup_; ++game) {
      co_await (chance.one_in(5) ? match_game() : host_game());
    }
    co_await storm();
    co_await judge();
  } catch (const std::exception& error) {
    witness.object(std::string("the run broke off: ") + error.what());
  }
  over = true;
  for (Node& node : nodes_) {
    node.services.context.stopping = true;
  }
}

Task<> World::start_node(Millis delay) {
  co_await clock.sleep(delay);
  if (over) {
    co_return;
  }
  Node& node = nodes_.emplace_back(*this, static_cast<int>(nodes_.size()));
  try {
    co_await node.services.start();
    node.serving = true;
  } catch (const Unavailable&) {
    crash(node, 1s);
  }
}

void World::crash(Node& node, Millis downtime) {
  node.serving = false;
  node.backend.crash();
  node.services.context.stopping = true;
  tasks.spawn(start_node(downtime));
}

Node* World::any_serving_node() {
  std::vector<Node*> serving;
  for (Node& node : nodes_) {
    if (node.serving) {
      serving.push_back(&node);
    }
  }
  return serving.empty() ? nullptr : serving[chance.between(0, static_cast<int>(serving.size()) - 1)];
}

Task<std::optional<boost::json::value>> World::request(std::string method, std::string path, std::string token,
                                                       boost::json::object body) {
  Node* node = any_serving_node();
  if (node == nullptr) {
    co_return std::nullopt;
  }
  const gateway::Request sent{method,
                              gateway::Target::parse("/api/v1" + path).value(),
                              {{"authorization", "Bearer " + token}},
                              boost::json::serialize(body),
                              "127.0.0.1"};
  const gateway::Response response = co_await node->gateway.respond(sent);
  // A round's games are made a moment after it is paired.
  // Someone who is to be removed may have left already.
  const bool may_be_missing = cup_ && (path.starts_with("/games/") || path.ends_with("/remove"));
  const bool is_missing = response.status == 404 && !may_be_missing;
  if (response.status == 500 || response.status == 400 || response.status == 401 || is_missing) {
    witness.object(path + " was answered with " + response.body);
  }
  co_return response.status == 200 ? std::optional{boost::json::parse(response.body)} : std::nullopt;
}

Task<boost::json::value> World::insist(std::string path, std::string token, boost::json::object body) {
  co_return (co_await request("POST", std::move(path), std::move(token), std::move(body))).value();
}

Task<> World::host_game() {
  GameId game;
  std::string host;
  const int people = chance.between(2, 3);
  for (int index = 0; index < people; ++index) {
    const boost::json::value guest = co_await insist("/guests", "", {{"name", "Ann"}});
    const std::string token = guest.at("token").as_string().c_str();
    if (index == 0) {
      host = token;
      game = (co_await insist("/games", token, random_room(chance))).at("id").as_string().c_str();
    }
    co_await insist("/games/" + game + "/join", token, {{"client_seed", std::to_string(chance.between(0, 9999))}});
    if (chance.one_in(5)) {
      co_await insist("/games/" + game + "/seats", token, {{"name", "Ben"}});
    }
    add_tabs(game, guest, chance.one_in(20));
  }
  players_.emplace_back(*this, game, "", "", Habit::diligent);  // A spectator.
  if (chance.one_in(3)) {
    co_await insist("/games/" + game + "/seats", host,
                    {{"bot", to_string(static_cast<BotLevel>(chance.between(0, 2)))}});
  }
  co_await insist("/games/" + game + "/start", host, {});
  games_.push_back(game);
}

void World::add_tabs(const GameId& game, const boost::json::value& guest, bool wants_chances) {
  const Habit habit = chance.one_in(2) ? Habit::diligent : static_cast<Habit>(chance.between(1, 4));
  for (int tab = chance.one_in(3) ? 2 : 1; tab > 0; --tab) {
    Player& player = players_.emplace_back(*this, game, guest.at("user").at("id").as_string().c_str(),
                                           guest.at("token").as_string().c_str(), habit);
    player.wants_chances = wants_chances;
  }
}

// A ranked game, left to start by itself in the storm. Each node here has a queue of its own, so all use the first.
Task<> World::match_game() {
  Node& node = nodes_.front();
  const lobby::Pool pool{lobby::Mode::ranked, chance.between(2, 3)};
  std::vector<boost::json::value> guests;
  UserId user;
  for (int seat = 0; seat < pool.seats; ++seat) {
    guests.push_back(co_await insist("/guests", "", {{"name", "Ann"}}));
    user = guests.back().at("user").at("id").as_string();
    (co_await node.services.quick_play.enter({user}, pool, {})).value();
  }
  std::optional<GameId> game;
  while (!game) {
    co_await clock.sleep(services::Matchmaker::kPollInterval);
    game = (co_await node.services.quick_play.state(user)).game;
  }
  std::ranges::for_each(guests, [&](const boost::json::value& guest) { add_tabs(*game, guest, false); });
  games_.push_back(*game);
}

Task<> World::storm() {
  chance.stormy = true;
  tasks.spawn(keep_failing_over());
  for (Player& player : players_) {
    tasks.spawn(player.live());
  }
  if (cup_) {
    cup_->begin();
  }
  for (int blow = chance.between(4, cup_ ? 24 : 12); blow > 0; --blow) {
    co_await clock.sleep(chance.millis(200, 6000));
    if (Node* node = any_serving_node(); node != nullptr && chance.one_in(3)) {
      ++witness.seen["crash"];
      crash(*node, chance.millis(100, 4000));
    } else if (chance.one_in(12)) {
      ++witness.seen["blackout"];
      const Millis longer_than_any_hold = std::chrono::seconds{kHoldSeconds + 30};
      while (Node* next = any_serving_node()) {
        crash(*next, longer_than_any_hold);
      }
    }
    // Players cannot sign in again without the database here, so it never stays down for a whole hold.
    sql_down = !sql_down && chance.one_in(5);
  }
  sql_down = false;
  chance.stormy = false;
}

void World::fail_over() {
  ++witness.seen["failover"];
  witness.seen["unconfirmed_write_lost"] += static_cast<int>(store.fail_over(chance));
}

Task<> World::keep_failing_over() {
  while (fails_over && chance.stormy) {
    fail_over();
    co_await clock.sleep(chance.millis(0, 3000));
  }
}

Task<> World::judge() {
  const Time give_up_at = clock.now() + kTimeToEndInCalm;
  while (!store.empty() || any_serving_node() == nullptr) {
    if (clock.now() > give_up_at && !store.empty()) {
      co_return witness.object("some logs were never archived; they end with" + store.last_events());
    }
    co_await clock.sleep(1s);
  }
  co_await clock.sleep(Player::kTimeToConverge);

  std::set<UserId> diligent;
  for (const Player& player : players_) {
    if (player.habit == Habit::diligent) {
      diligent.insert(player.user);
    }
  }
  sql::Database& database = any_serving_node()->backend.database();
  if (cup_) {
    co_await cup_->judge(database);
  }
  store::Archive archive(database);
  for (const GameId& game : games_) {
    const store::StoredGame archived = (co_await archive.read(game)).value();
    witness.check_game(game, archived, diligent);
    co_await database.read([&](sql::Connection& connection) { witness.check_ratings(archived, connection); });
  }
  for (const Player& player : players_) {
    if (!player.gone) {
      witness.check_view(player.game, player.view);
    }
  }
}

}  // namespace serpentine::simulation
