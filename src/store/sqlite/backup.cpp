#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <serpentine/fairness/crypto.hpp>
#include <serpentine/store/sqlite/backup.hpp>
#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>

namespace serpentine::store {
namespace {

namespace fs = std::filesystem;

void flush_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool flushed = descriptor >= 0 && ::fsync(descriptor) == 0;
  const int cause = errno;
  ::close(descriptor);
  if (!flushed) {
    throw std::system_error(cause, std::generic_category(), fmt::format("cannot write {}", path.string()));
  }
}

}  // namespace

void back_up(const fs::path& data_folder, const fs::path& target) {
  const fs::path source = existing_database_file(data_folder);
  if (fs::exists(target)) {
    throw std::runtime_error(fmt::format("{} already exists; name a new file", target.string()));
  }
  const fs::path partial = fs::absolute(target).concat(".partial-" + random_hex(4));
  create_private_file(partial);
  try {
    SqliteConnection(source, SqliteConnection::Access::read_only).query("VACUUM INTO $1", {partial.string()});
    flush_to_disk(partial);
    fs::rename(partial, target);
    flush_to_disk(partial.parent_path());
  } catch (...) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw;
  }
}

}  // namespace serpentine::store
