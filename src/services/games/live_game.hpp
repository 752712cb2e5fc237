#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <serpentine/async/mutex.hpp>
#include <serpentine/fairness/server_seed.hpp>
#include <serpentine/services/games/answers.hpp>
#include <serpentine/store/accounts.hpp>
#include <serpentine/store/live_log.hpp>
#include <serpentine/table/messages.hpp>

namespace serpentine::services {

inline boost::json::object user_json(const User& user) {
  return {{"id", user.id}, {"name", user.name}};
}

// Serialised once, however many sockets it goes to.
using Message = std::shared_ptr<const std::string>;

inline Message make_message(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

// A socket, as the services see it. It must stop watching its games before it goes away.
class Follower {
 public:
  virtual ~Follower() = default;

  // Empty for a spectator who has not signed in.
  virtual const UserId& user() const = 0;

  // The hash of the token that it was opened with.
  virtual const std::string& session() const = 0;

  virtual bool wants_chances(const GameId& /*game*/) const { return false; }

  // Queues the message. Must not call back into the services.
  virtual void send(const Message& message) = 0;

  // Says so and closes. Must not call back into the services either.
  virtual void sign_out() = 0;
};

struct Forecast;

// Games on one board share this, since a large board takes far more memory than all the rest of a game.
struct Layout {
  Board board;
  std::string board_and_rules;
};

// This node's copy of one game. It is only a cache: the log is the truth.
struct LiveGame {
  LiveGame(GameId game_id, Scheduler& scheduler) : id(std::move(game_id)), mutex(scheduler) {}

  const GameId id;
  Mutex mutex;  // Held while reading or appending to the log, so that events are applied in order.

  std::optional<table::State> state;  // None until loaded, and if there is no such game.
  std::optional<ServerSeed> seed;
  store::Epoch epoch;
  std::shared_ptr<const Layout> layout;
  std::weak_ptr<Forecast> forecast;
  table::UserNames names;
  bool names_missing = false;
  bool author_unchecked = false;
  Answers answers;
  bool damaged = false;   // So it has no state.
  bool archived = false;  // So it will never change again.

  std::vector<Follower*> followers;    // Players first, so that no crowd of spectators delays them.
  const Follower* arriving = nullptr;  // Counts as present, but has not had its snapshot yet.
  std::vector<UserId> entered;         // The players whom this node has reported as connected.
  bool subscribed = false;
  bool tick_wanted = false;
  bool tick_queued = false;
  bool catch_up_queued = false;
  bool outdated = false;  // The archive has been changed since it was read.
  Time used_at;

  Version version() const { return state ? state->version : 0; }
  std::string snapshot() const { return table::snapshot(*state, names, layout->board_and_rules); }
};

using GameHandle = std::shared_ptr<LiveGame>;

}  // namespace serpentine::services
