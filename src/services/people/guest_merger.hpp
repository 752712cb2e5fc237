#pragma once

#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/services/people/sessions.hpp>
#include <serpentine/services/tournaments/tournament_commands.hpp>

namespace serpentine::services {

// Brings all that a guest has into an account.
class GuestMerger {
 public:
  GuestMerger(Context& context, Sessions& sessions, QuickPlay& quick_play, TournamentCommands& tournaments,
              Friends& friends)
      : context_(context), sessions_(sessions), quick_play_(quick_play), tournaments_(tournaments), friends_(friends) {}

  // One of the tokens must be the guest's. Harmless twice.
  Task<Refusable<void>> merge(User account, UserId guest, std::vector<std::string> tokens);

  // The account that the user has been brought into, or else the user. An open page can still hold the guest's id.
  Task<UserId> current_id(UserId user);

 private:
  Task<bool> is_guests_token(const UserId& guest, const std::vector<std::string>& tokens);
  Task<bool> is_playing(const UserId& guest);

  Context& context_;
  Sessions& sessions_;
  QuickPlay& quick_play_;
  TournamentCommands& tournaments_;
  Friends& friends_;
};

}  // namespace serpentine::services
