#include <iostream>

#include <serpentine/cli/backup.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/store/sqlite/backup.hpp>

namespace serpentine {

int run_backup(const BackupOptions& options) {
  constexpr std::size_t kMaxPathCharacters = 400;
  store::back_up(options.data, options.target, std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now()));
  std::cout << "Saved " << escape(options.target, kMaxPathCharacters) << '\n';
  return kExitDone;
}

}  // namespace serpentine
