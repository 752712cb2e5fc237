#pragma once

#include <serpentine/services/logs/followers.hpp>

namespace serpentine::simulation {

// A spectator's socket that keeps all that it is sent.
class RecordingFollower final : public services::Follower {
 public:
  const UserId& user() const override { return nobody_; }
  const std::string& session() const override { return nobody_; }
  void send(const services::Message& message) override { messages.push_back(*message); }
  void sign_out() override {}

  std::vector<std::string> messages;

 private:
  std::string nobody_;
};

}  // namespace serpentine::simulation
