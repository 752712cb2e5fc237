#pragma once

#include <deque>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/gateway/socket_session.hpp>

#include "player.hpp"

namespace serpentine::simulation {

// A socket between a player and a node: the real session, with a bad network in place of TCP.
class Link final : public gateway::SocketSession, public std::enable_shared_from_this<Link> {
 public:
  Link(World& world, Node& node, Player& player, gateway::Spender spender)
      : SocketSession(node.gateway, std::move(spender)), world_(world), node_(node), player_(player) {}

  bool broken() const { return !node_.backend.alive(); }

  void to_server(const boost::json::object& frame) {
    deliver([text = boost::json::serialize(frame)](Link& link) {
      link.inbox_.push_back(text);
      if (link.inbox_.size() == 1) {
        link.world_.tasks.spawn(work_through_inbox(link.shared_from_this()));
      }
    });
  }

  void send(const services::Message& text) override {
    if (broken()) {
      return;
    }
    const boost::json::value message = boost::json::parse(*text);
    world_.witness.saw_message(*text, message);
    check_order(message);
    deliver([message](Link& link) { link.player_.receive(link, message); });
  }

 private:
  void close_when_sent() override { world_.witness.object("a socket was signed out"); }

  // Holds the link, since a session must outlive the frame that it is acting on.
  static Task<> work_through_inbox(std::shared_ptr<Link> link) {
    for (; !link->inbox_.empty(); link->inbox_.pop_front()) {
      co_await link->receive(gateway::read_frame(link->inbox_.front()));
    }
  }

  void deliver(const std::function<void(Link&)>& arrive) {
    Chance& chance = world_.chance;
    for (int copies = chance.fault_one_in(8) ? 2 * chance.between(0, 1) : 1; copies > 0; --copies) {
      world_.clock.after(chance.latency(), [link = weak_from_this(), arrive] {
        if (const auto alive = link.lock(); alive && !alive->broken()) {
          arrive(*alive);
        }
      });
    }
  }

  // Before the network has had its way, no event is ever skipped.
  void check_order(const boost::json::value& message) {
    if (message.at("type") == "snapshot") {
      sent_version_ = message.at("version").as_int64();
    } else if (sent_version_ > 0 && message.as_object().contains("at")) {
      const Version version = message.at("version").as_int64();
      if (version > sent_version_ + 1) {
        world_.witness.object("a socket was sent an event without the one before it");
      }
      sent_version_ = std::max(sent_version_, version);
    }
  }

  World& world_;
  Node& node_;
  Player& player_;
  std::deque<std::string> inbox_;
  Version sent_version_ = 0;
};

}  // namespace serpentine::simulation
