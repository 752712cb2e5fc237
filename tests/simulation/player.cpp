#include "player.hpp"

#include <serpentine/base/crypto.hpp>

#include "link.hpp"

namespace serpentine::simulation {
namespace {

constexpr Millis kResendAfter{900};
constexpr Millis kPingInterval{3000};

std::optional<int> optional_int(const boost::json::value& value) {
  return value.is_null() ? std::nullopt : std::optional{value.to_number<int>()};
}

}  // namespace

Task<> Player::live() {
  while (!world_.over && !gone) {
    co_await world_.clock.sleep(world_.chance.millis(100, 700));
    if (!link_ || link_->broken() || world_.chance.fault_one_in(60)) {
      co_await connect();
      continue;
    }
    const Time now = world_.clock.now();
    if (now - asked_at_ > (out_of_step_ ? kResendAfter : kPingInterval)) {
      asked_at_ = now;
      link_->to_server({{"type", out_of_step_ ? "watch" : "ping"}, {"game", game}, {"chances", wants_chances}});
    }
    if (view.status == "playing" && !out_of_step_) {
      take_turn();
      co_await follow_habit();
    }
    if (world_.chance.fault_one_in(view.status == "playing" ? 40 : 3)) {
      world_.tasks.spawn(fetch_record());
    }
  }
  disconnect();
}

Task<> Player::connect() {
  disconnect();
  Node* node = world_.any_serving_node();
  if (node == nullptr) {
    co_return;
  }
  gateway::Request upgrade{
      .method = "GET", .target = gateway::Target::parse(gateway::kSocketPath).value(), .peer = "127.0.0.1"};
  if (!token_.empty()) {
    upgrade.headers["authorization"] = "Bearer " + token_;
  }
  if (auto admitted = co_await node->gateway.admit_socket(upgrade)) {
    link_ = std::make_shared<Link>(world_, *node, *this, std::move(*admitted));
  }
}

void Player::disconnect() {
  link_.reset();
  out_of_step_ = true;
}

Task<> Player::follow_habit() {
  if (habit == Habit::wanders && world_.chance.one_in(25)) {
    disconnect();
    co_await world_.clock.sleep(world_.chance.millis(1000, 9000));
  } else if (habit == Habit::walks_off && world_.chance.one_in(15)) {
    gone = true;
  } else if (habit == Habit::resigns && world_.chance.one_in(40)) {
    co_await world_.request("POST", "/games/" + game + "/resign", token_);
  }
}

void Player::take_turn() {
  const Time now = world_.clock.now();
  if (!view.next_seat || !my_seats_.at(*view.next_seat) || (habit == Habit::dozes && !world_.chance.one_in(60))) {
    return;
  }
  if (acted_at_version_ == view.version && now - acted_at_ < kResendAfter) {
    return;
  }
  // An old id with a turn that is due: were the id forgotten, this would move.
  const bool reuses_old_id = !request_ids_.empty() && world_.chance.fault_one_in(10);
  if (!reuses_old_id && std::exchange(acted_at_version_, view.version) != view.version) {
    request_ids_.push_back(random_hex(6));
  }
  acted_at_ = now;
  const int old = world_.chance.between(0, std::max(0, static_cast<int>(request_ids_.size()) - 2));
  const std::string& id = reuses_old_id ? request_ids_[old] : request_ids_.back();
  boost::json::object frame{{"type", "roll"}, {"game", game}, {"expected_turn", view.turn}, {"request_id", id}};
  // Now and then a roll goes in place of the choice, to try for other dice.
  if (!options_.empty() && !world_.chance.fault_one_in(6)) {
    frame["type"] = "choose";
    frame["item"] = options_[world_.chance.between(0, static_cast<int>(options_.size()) - 1)].at("item");
  }
  link_->to_server(frame);
}

Task<> Player::fetch_record() {
  if (const auto record = co_await world_.request("GET", "/games/" + game + "/record", token_)) {
    world_.witness.saw_record(*record, world_.clock.now());
    // The worst moment for it: a seed has just become public.
    if (world_.fails_over && !record->at("server_seed").is_null() && world_.chance.fault_one_in(3)) {
      world_.fail_over();
    }
  }
}

void Player::take_table(const boost::json::value& table) {
  view.status = table.at("status").as_string();
  view.turn = table.at("turn").to_number<int>();
  view.next_seat = optional_int(table.at("next_seat"));
  options_ = table.at("thrown").is_null() ? boost::json::array() : table.at("thrown").at("options").as_array();
  view.positions.clear();
  my_seats_.clear();
  for (const boost::json::value& seat : table.at("seats").as_array()) {
    view.positions.push_back(seat.at("position").to_number<int>());
    my_seats_.push_back(!seat.at("user").is_null() && seat.at("user").at("id").as_string() == user);
  }
}

void Player::receive(const Link& from, const boost::json::value& message) {
  const auto* stated = message.as_object().if_contains("version");
  if (&from != link_.get() || message.at("type") == "error") {
    return;
  }
  const Version version = stated == nullptr ? 0 : stated->as_int64();
  if (message.at("type") == "snapshot") {
    view.version = version;
    take_table(message.at("state"));
    out_of_step_ = false;
    acted_at_version_ = 0;
  } else if (message.at("type") == "heartbeat") {
    out_of_step_ = out_of_step_ || version != view.version;
  } else if (version > view.version + 1) {
    out_of_step_ = true;
  } else if (version == view.version + 1 && !out_of_step_) {
    take_event(message);
  }
}

void Player::take_event(const boost::json::value& event) {
  ++view.version;
  if (event.at("type") == "thrown") {
    options_ = event.at("options").as_array();
    return;
  }
  if (event.at("type") != "moved") {
    return take_table(event.at("table"));
  }
  options_.clear();
  view.turn = event.at("turn").to_number<int>() + 1;
  view.next_seat = optional_int(event.at("next_seat"));
  view.positions.clear();
  for (const boost::json::value& position : event.at("positions").as_array()) {
    view.positions.push_back(position.to_number<int>());
  }
}

}  // namespace serpentine::simulation
