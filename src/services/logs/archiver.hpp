#pragma once

#include <serpentine/services/context.hpp>
#include <serpentine/store/sql/archive.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {

// Moves ended games and tournaments from the live log to the archive: at least once, and harmless twice.
class Archiver {
 public:
  static constexpr Millis kPollInterval{200};
  static constexpr int kGamesPerClaim = 16;

  // Moves wait behind an archive transaction on SQLite, so it closes once it has this many events.
  static constexpr std::size_t kEventsPerTransaction = 200;

  explicit Archiver(Context& context) : context_(context), archive_(context.backend.database()) {}

  // Until nothing is waiting.
  Task<> drain();

 private:
  struct Batch {
    std::vector<store::EndedGame> games;
    std::vector<store::ClosedLog> logs;
    std::size_t events = 0;
  };

  Task<> take(Batch& batch, store::ClosedLog log);
  Task<> add(Batch& batch, store::ClosedLog log);
  Task<> archive_tournament(const TournamentId& id, store::ClosedLog log);
  Task<> flush(Batch batch);

  Context& context_;
  store::Archive archive_;
};

}  // namespace serpentine::services
