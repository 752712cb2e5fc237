#pragma once

#include <vector>

#include <serpentine/async/task.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::store {

// Who has a socket on which game. What a node enters lasts only as long as that run of the node.
class Presence {
 public:
  virtual ~Presence() = default;

  virtual void enter(const GameId& game, const UserId& user) = 0;
  virtual void leave(const GameId& game, const UserId& user) = 0;

  // Across all nodes.
  virtual Task<std::vector<UserId>> connected(GameId game) = 0;
};

}  // namespace serpentine::store
