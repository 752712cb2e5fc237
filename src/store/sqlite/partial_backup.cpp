#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/store/sqlite/partial_backup.hpp>

namespace serpentine::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPartialMark = ".partial-";
constexpr std::size_t kPartialIdBytes = 4;

constexpr auto kPartialCopy = "copy";
constexpr auto kPartialJournal = "copy-journal";
constexpr auto kPartialLock = "lock";

// Version 0.1.0 left plain files of such names, each with a journal.
bool is_named_as_partial(const fs::path& path) {
  const std::string extension = path.extension().string();
  if (!extension.starts_with(kPartialMark)) {
    return false;
  }
  const std::string rest = extension.substr(kPartialMark.size());
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789abcdef"), rest.size());
  return digits == 2 * kPartialIdBytes && (digits == rest.size() || rest.substr(digits) == "-journal");
}

// Makes only calls that are safe after a fork.
void remove_partial_folder(const char* folder) {
  const int descriptor = ::open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  for (const char* name : {kPartialCopy, kPartialJournal, kPartialLock}) {
    ::unlinkat(descriptor, name, 0);
  }
  ::close(descriptor);
  ::rmdir(folder);
}

void remove_if_abandoned(const fs::directory_entry& partial) {
  try {
    const fs::path lock = partial.path() / kPartialLock;
    if (!fs::is_directory(partial.symlink_status())) {
      fs::remove(partial);
    } else if (fs::is_regular_file(fs::symlink_status(lock)) && LockFile(lock).try_lock()) {
      remove_partial_folder(partial.path().c_str());
    }
  } catch (const std::system_error&) {
    return;  // It is another user's, and no reason to go without a backup.
  }
}

}  // namespace

PartialBackup::PartialBackup(const fs::path& target)
    : folder_(fs::absolute(target).concat(kPartialMark).concat(random_hex(kPartialIdBytes))) {
  std::error_code unlisted;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_.parent_path(), unlisted)) {
    if (is_named_as_partial(entry.path())) {
      remove_if_abandoned(entry);
    }
  }
  if (::mkdir(folder_.c_str(), S_IRWXU) != 0) {
    throw std::system_error(errno, std::generic_category(), fmt::format("cannot write {}", target.string()));
  }
  // Where the file system has no locks, no other backup can take this one for abandoned either.
  in_use_.emplace(folder_ / kPartialLock).try_lock();
  create_private_file(file());
}

fs::path PartialBackup::file() const {
  return folder_ / kPartialCopy;
}

PartialBackup::Remover::Remover(const fs::path& folder) {
  std::array<int, 2> ends{};
  child_ = ::pipe2(ends.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
  if (child_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a backup");
  }
  if (child_ == 0) {
    // Ctrl-C and `timeout` signal a whole process group, and systemd a whole service.
    ::setsid();
    std::ignore = std::signal(SIGTERM, SIG_IGN);
    ::close(ends[1]);
    char nothing = 0;
    std::ignore = ::read(ends[0], &nothing, 1);
    remove_partial_folder(folder.c_str());
    ::_exit(0);
  }
  ::close(ends[0]);
  lifeline_ = ends[1];
}

PartialBackup::Remover::~Remover() {
  ::close(lifeline_);
  ::waitpid(child_, nullptr, 0);
}

}  // namespace serpentine::store
