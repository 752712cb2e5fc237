#include <cerrno>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <serpentine/store/sqlite/files.hpp>

namespace serpentine::store {
namespace {

namespace fs = std::filesystem;

int open_private(const fs::path& file, int flags) {
  const int descriptor = ::open(file.c_str(), O_RDWR | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
  if (descriptor < 0) {
    throw std::system_error(errno, std::generic_category(), fmt::format("cannot open {}", file.string()));
  }
  return descriptor;
}

int open_lock_file(const fs::path& file) {
  const int created = ::open(file.c_str(), O_RDWR | O_CLOEXEC | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
  if (created < 0) {
    return open_private(file, O_CREAT);
  }
  // A command run as root must not leave a file that the server's user cannot open.
  struct stat folder = {};
  if (::geteuid() == 0 && ::stat(fs::absolute(file).parent_path().c_str(), &folder) == 0) {
    std::ignore = ::fchown(created, folder.st_uid, folder.st_gid);
  }
  return created;
}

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

void create_private_file(const fs::path& file) {
  // Closing any descriptor of a file drops the locks that SQLite holds on it, so an existing one is left alone.
  if (!fs::exists(file)) {
    ::close(open_private(file, O_CREAT));
  }
}

void put_in_place(const fs::path& finished, const fs::path& target) {
  flush_to_disk(finished);
  fs::rename(finished, target);
  flush_to_disk(fs::absolute(target).parent_path());
}

LockFile::LockFile(const fs::path& file) : descriptor_(open_lock_file(file)) {}

LockFile::~LockFile() {
  ::close(descriptor_);
}

bool LockFile::try_lock() {
  return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

void LockFile::unlock() {
  ::flock(descriptor_, LOCK_UN);
}

}  // namespace serpentine::store
