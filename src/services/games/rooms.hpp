#pragma once

#include <serpentine/services/games/game_commands.hpp>
#include <serpentine/services/games/game_creator.hpp>
#include <serpentine/services/logs/under_way.hpp>
#include <serpentine/services/matching/quick_play.hpp>

namespace serpentine::services {

struct RoomRequest {
  Board board;
  RuleSet rules;
  int seats = 4;
  int turn_seconds = 30;
  std::optional<UserId> board_author;  // None: the host.
};

// Opening, finding and entering rooms.
class Rooms {
 public:
  static constexpr std::size_t kMaxRoomsPerUser = 30;

  Rooms(Context& context, Games& games, GameCommands& commands, GameCreator& creator, QuickPlay& quick_play)
      : context_(context), games_(games), commands_(commands), creator_(creator), quick_play_(quick_play) {}

  // Throws InvalidInput if the board cannot be finished under the rules.
  Task<Snapshot> create(UserId host, RoomRequest request);

  Task<Snapshot> find(GameId id);
  Task<Snapshot> find_by_code(std::string code);
  Task<Snapshot> join(GameId id, table::Join join);
  Task<Snapshot> add_seat(GameId id, table::AddSeat add);

  // Opens the rematch, or joins it if another player has.
  Task<Snapshot> rematch(GameId id, UserId user, bool only_join);
  Task<Snapshot> find_rematch(GameId id, UserId user);

 private:
  struct Rematch {
    GameHandle previous;
    GameId id;
    GameHandle room;  // None if nobody has opened it yet.
  };

  using Place = UnderWay::Request;  // Counts towards a user's rooms while it is held.

  Task<Refusable<Place>> reserve_place(const UserId& user, const GameId& id);
  Task<table::Blocks> blocks_of(UserId user);
  Task<std::optional<table::Blocks>> blocks_unless_outage(UserId user);
  Task<Refusable<Rematch>> locate_rematch(const GameId& id, const UserId& user);
  Task<Snapshot> enter_rematch(const Rematch& rematch, const UserId& user, std::optional<table::Blocks> blocks);
  void offer_rematch(const table::State& previous, const GameId& next, const table::Blocks& openers_blocks);
  Task<Snapshot> enter_public_rematch(const Rematch& rematch, const UserId& user);

  Context& context_;
  Games& games_;
  GameCommands& commands_;
  GameCreator& creator_;
  QuickPlay& quick_play_;
  UnderWay entering_;
};

}  // namespace serpentine::services
