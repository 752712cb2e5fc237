#pragma once

#include "game.hpp"
#include "web_socket.hpp"

namespace load {

class Table;

/// A player's or a spectator's socket. It checks that events come without gaps, and reconnects when it is closed.
class Viewer final : public WebSocket {
 public:
  Viewer(Network& network, Tally& tally, Table& table) : WebSocket(network), tally_(tally), table_(table) {}

  /// Connects, unless it is connected or the table has left.
  void come();
  void drop();
  /// Watches this game, or none, in place of the last, which must still exist.
  void follow(Game* game);

  /// The last version that it has had, or 0 while it waits for a snapshot.
  int version() const { return version_; }

  std::string token;  // Empty for a spectator.

 private:
  void on_upgraded() override { watch(); }
  void on_refused(const Reply& reply) override;
  void on_message(std::string_view text) override;
  void on_closed() override;

  void watch();
  void examine(std::string_view text, std::size_t hash);
  void examine_event(const json::value& event, std::string_view text, std::size_t hash);
  void examine_refusal(const json::value& refusal, std::string_view text);
  void reach(int version);

  Tally& tally_;
  Table& table_;
  Game* game_ = nullptr;
  int version_ = 0;
};

}  // namespace load
