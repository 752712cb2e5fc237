#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <serpentine/store/sqlite/data_folder.hpp>

namespace serpentine::store {
namespace {

int open_private(const std::filesystem::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) {
    throw std::system_error(errno, std::generic_category(), fmt::format("cannot open {}", file.string()));
  }
  return descriptor;
}

}  // namespace

std::filesystem::path database_file(const std::filesystem::path& folder) {
  return folder / "serpentine.db";
}

std::filesystem::path existing_database_file(const std::filesystem::path& folder) {
  std::filesystem::path file = database_file(folder);
  if (!std::filesystem::exists(file)) {
    throw std::runtime_error(fmt::format("there is no store at {}", file.string()));
  }
  return file;
}

void create_private_file(const std::filesystem::path& file) {
  // Closing any descriptor of a file drops the locks that SQLite holds on it, so an existing one is left alone.
  if (!std::filesystem::exists(file)) {
    ::close(open_private(file));
  }
}

DataFolder::DataFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw std::system_error(error, fmt::format("cannot use {} as the data folder", folder.string()));
  }
  create_private_file(database_file(folder));
  // The kernel drops the lock when the process ends, however it ends.
  lock_ = open_private(folder / "serpentine.lock");
  if (::flock(lock_, LOCK_EX | LOCK_NB) != 0) {
    ::close(lock_);
    throw std::runtime_error(fmt::format("another server is already using the data folder {}", folder.string()));
  }
}

DataFolder::~DataFolder() {
  ::close(lock_);
}

}  // namespace serpentine::store
