#pragma once

#include <serpentine/services/logs/under_way.hpp>
#include <serpentine/services/people/changed_users.hpp>
#include <serpentine/services/tournaments/round_runner.hpp>

namespace serpentine::services {

// What organisers and entrants do to tournaments, and how they find them.
class TournamentCommands {
 public:
  static constexpr std::size_t kMaxPerOrganiser = 10;
  static constexpr std::size_t kMaxPublicListed = 50;
  static constexpr int kMaxOwnListed = 20;

  TournamentCommands(Context& context, Tournaments& tournaments, RoundRunner& round_runner)
      : context_(context), tournaments_(tournaments), round_runner_(round_runner) {}

  // Throws InvalidInput if the board cannot be finished under the rules.
  Task<Refusable<TournamentHandle>> create(UserId organiser, tournament::Settings settings);

  // Returns once the tournament's games have been told too, if the store allows.
  Task<Refusable<TournamentHandle>> execute(TournamentId id, tournament::Command command);

  Task<Refusable<TournamentHandle>> find_by_code(std::string code);
  Task<std::vector<TournamentHandle>> public_ones();
  Task<std::vector<TournamentHandle>> involving(UserId user);

  Task<> withdraw_from_all(UserId user);

  // Brings this node's copies into line with new names, bans and deletions.
  Task<> update(const ChangedUsers& changed);

 private:
  Task<std::vector<TournamentHandle>> load(std::vector<TournamentId> ids);

  Context& context_;
  Tournaments& tournaments_;
  RoundRunner& round_runner_;
  UnderWay creating_;
};

}  // namespace serpentine::services
