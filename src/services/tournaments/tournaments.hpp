#pragma once

#include <serpentine/services/logs/under_way.hpp>
#include <serpentine/services/tournaments/round_runner.hpp>

namespace serpentine::services {

// What organisers and entrants do to tournaments, and how they find them.
class Tournaments {
 public:
  static constexpr std::size_t kMaxPerOrganiser = 10;
  static constexpr std::size_t kMaxPublicListed = 50;
  static constexpr int kMaxOwnListed = 20;

  Tournaments(Context& context, TournamentCache& cache, RoundRunner& round_runner)
      : context_(context), cache_(cache), round_runner_(round_runner) {}

  // Throws InvalidInput if the board cannot be finished under the rules.
  Task<Refusable<TournamentHandle>> create(UserId organiser, tournament::Settings settings);

  // Returns once the tournament's games have been told too, if the store allows.
  Task<Refusable<TournamentHandle>> execute(TournamentId id, tournament::Command command);

  Task<Refusable<TournamentHandle>> find(TournamentId id);
  Task<Refusable<TournamentHandle>> find_by_code(std::string code);
  Task<std::vector<TournamentHandle>> public_ones();
  Task<std::vector<TournamentHandle>> involving(UserId user);

  Task<> withdraw_from_all(UserId user);

 private:
  Task<std::vector<TournamentHandle>> load(std::vector<TournamentId> ids);

  Context& context_;
  TournamentCache& cache_;
  RoundRunner& round_runner_;
  UnderWay creating_;
};

}  // namespace serpentine::services
