#include <algorithm>
#include <array>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/restore.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>

namespace serpentine::store {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kSmallestPage = 512;

bool has_write_ahead_log(const fs::path& database) {
  const fs::path log = fs::path(database).concat("-wal");
  std::error_code missing;
  return fs::file_size(log, missing) > 0 && !missing;
}

struct FileHeader {
  std::uintmax_t page_size = kSmallestPage;
  bool is_for_rollback_journal = false;
};

// Not through SQLite, which would first apply any log that lies beside the file.
FileHeader read_file_header(const fs::path& database) {
  constexpr std::size_t kPageSizeAt = 16;
  constexpr std::size_t kWriteVersionAt = 18;
  std::array<char, kWriteVersionAt + 1> bytes{};
  std::ifstream(database, std::ios::binary).read(bytes.data(), bytes.size());
  if (!std::string_view(bytes.data(), bytes.size()).starts_with("SQLite format 3")) {
    return {};
  }
  // The low byte is 0 for every size but the largest, which is then only checked less closely.
  const std::uintmax_t page_size = std::uintmax_t{static_cast<unsigned char>(bytes[kPageSizeAt])} << 8U;
  return {std::max(page_size, kSmallestPage), bytes[kWriteVersionAt] == 1};
}

fs::path lock_file_in(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw std::system_error(error, fmt::format("cannot use {} as the data folder", folder.string()));
  }
  return folder / "serpentine.lock";
}

// Under another name at first, so that an empty serpentine.db is always damage, and never a start that was cut short.
void create_database(const fs::path& file) {
  if (has_write_ahead_log(file)) {
    throw std::runtime_error(
        fmt::format("{} is missing, but its -wal file is there. Put it back, or use an empty folder", file.string()));
  }
  const fs::path fresh = fs::path(file).concat(".new");
  fs::remove(fresh);
  create_private_file(fresh);
  SqliteConnection(fresh, SqliteConnection::Access::write_as_is).run_script("PRAGMA journal_mode = WAL");
  put_in_place(fresh, file);
}

}  // namespace

fs::path database_file(const fs::path& folder) {
  return folder / "serpentine.db";
}

fs::path existing_database_file(const fs::path& folder) {
  fs::path file = database_file(folder);
  if (!fs::exists(file)) {
    throw std::runtime_error(fmt::format("there is no store at {}", file.string()));
  }
  const std::uintmax_t size = fs::file_size(file);
  const FileHeader header = read_file_header(file);
  const bool has_log = has_write_ahead_log(file);
  // SQLite notices missing pages. But it takes an empty file for a new database, and deletes the log beside it; and it
  // fills a short last page with zeros, which is right only if the log has that page.
  if (size < header.page_size || (size % header.page_size != 0 && !has_log)) {
    throw std::runtime_error(
        fmt::format("{} is damaged: it ends after {} bytes. Restore a backup into an empty folder, or use an empty "
                    "folder to start a new installation",
                    file.string(), size));
  }
  if (has_log && header.is_for_rollback_journal) {
    throw std::runtime_error(fmt::format(
        "{} is a backup, and the -wal file beside it belongs to another database. Restore it into an empty folder",
        file.string()));
  }
  return file;
}

DataFolder::DataFolder(const fs::path& folder) : lock_(lock_file_in(folder)) {
  if (!lock_.try_lock()) {
    throw std::runtime_error(fmt::format("another server is already using the data folder {}", folder.string()));
  }
  if (!fs::exists(fs::symlink_status(database_file(folder)))) {
    create_database(database_file(folder));
  }
  mark_if_backup(existing_database_file(folder));
}

}  // namespace serpentine::store
