#pragma once

#include <serpentine/services/boards/layouts.hpp>
#include <serpentine/services/logs/replicas.hpp>
#include <serpentine/store/sql/archive.hpp>
#include <serpentine/table/commands.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/messages.hpp>

namespace serpentine::services {

// A game, as a kind of log. GameHooks is the other half.
struct GameLog {
  static constexpr store::LogKind kKind = store::LogKind::game;
  static constexpr auto kNoun = "game";
  static constexpr auto kLost = "This room was lost. Open a new one.";
  static constexpr std::ptrdiff_t kMaxUnusedCopies = 5000;
  static constexpr bool kRereadsArchive = false;  // Whether a copy is loaded afresh once its log has been archived.

  using State = table::State;
  using Event = table::Event;
  using Command = table::Command;
  using Secret = ServerSeed;  // Stored beside the log, and never in it.
  using Ended = store::EndedGame;

  // A game's events are public, so roles differ only in these.
  struct Role {
    bool wants_chances = false;
    bool arriving = false;  // Counts as present, but has not had its snapshot yet.

    bool operator==(const Role&) const = default;
  };

  // What a node keeps beside the state. None of it is stored.
  struct Local {
    std::shared_ptr<const Layout> layout;
    table::UserNames names;
    std::vector<UserId> deleted;  // Players whose labels a live log may still hold.
    std::vector<UserId> entered;  // The players whom this node has reported as connected.
    bool names_missing = false;
    bool author_unchecked = false;
    bool tick_wanted = false;
    bool ticking = false;
    bool awaits_forecaster = false;
  };

  static constexpr auto encode = table::encode;
  static constexpr auto decode = table::decode;
  static constexpr auto apply = table::apply;
  static constexpr auto fold = table::fold;
  static constexpr auto read_secret = ServerSeed::from_hex;

  static bool is_closed(const State& state) { return state.ended(); }
  static bool meets_deadline(const Command& command) { return std::holds_alternative<table::Tick>(command); }
  static store::Listing listing(const State& state);

  // For the commonest events, which are spared the comparing of listings.
  static bool keeps_listing(const Event& event) { return std::holds_alternative<table::Moved>(event.what); }

  // The first runs off the loop, and throws DamagedLog. The last gives no events for a log that is not in the archive.
  static Ended read_ended(const GameId& id, store::Slice log);
  static Task<> archive(sql::Database& database, const std::vector<Ended>& games);
  static Task<store::Slice> read_archive(sql::Database& database, GameId id);
};

extern template class Replica<GameLog>;
using LiveGame = Replica<GameLog>;
using Games = Replicas<GameLog>;
using GameHandle = Games::Handle;

inline tl::unexpected<Refusal> no_such_game() {
  return no_such(GameLog::kNoun);
}

// As JSON text.
std::string snapshot_of(const LiveGame& game);
Message snapshot_message(const LiveGame& game, Time now);

// To all who have had their snapshot.
void send_to_followers(const LiveGame& game, const Message& message);

}  // namespace serpentine::services
