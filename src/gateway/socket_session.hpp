#pragma once

#include <set>

#include <serpentine/gateway/gateway.hpp>
#include <serpentine/gateway/socket_frame.hpp>

namespace serpentine::gateway {

// The protocol of one admitted WebSocket. A subclass supplies send() and close_when_sent().
class SocketSession : public services::Follower {
 public:
  SocketSession(Gateway& gateway, Spender spender) : gateway_(gateway), spender_(std::move(spender)) {}
  ~SocketSession() override;

  const UserId& user() const override { return spender_.user; }
  const std::string& session() const override { return spender_.session; }
  void sign_out() override;

  // From here on it hears what is sent to its user, and counts them as online.
  Task<> go_online();

  // One at a time. Every frame but unwatch_tournament is answered.
  Task<> receive(Frame frame);

  void send_heartbeats();
  void stop_watching();

 protected:
  Gateway& gateway() const { return gateway_; }
  std::size_t followed_games() const { return games_.size(); }
  virtual void close_when_sent() = 0;

 private:
  Task<Refusable<void>> act_on(const Frame& frame);
  Task<Refusable<void>> watch(const GameId& game, bool with_chances);
  Task<Refusable<void>> play(const GameId& game, table::Command command);
  void unwatch(const GameId& game);
  Task<Refusable<void>> watch_page(const TournamentId& id, const tournament::Page& page);
  void unwatch_page(const TournamentId& id, const tournament::Page& page);
  void send_json(const boost::json::object& message);

  Gateway& gateway_;
  Spender spender_;
  std::vector<GameId> games_;
  std::set<std::pair<TournamentId, tournament::Page>> pages_;
  bool signed_out_ = false;
};

}  // namespace serpentine::gateway
