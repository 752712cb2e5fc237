// Preloaded, this moves a process's wall clock by the seconds in the file that WALL_CLOCK_OFFSET_FILE names.
// libfaketime will not do: it moves Asio's monotonic timers too, and its start clashes with ASan and with jemalloc.
// Allocators ask the time, so nothing here may allocate.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static long offset_seconds(void) {
  const char* path = getenv("WALL_CLOCK_OFFSET_FILE");
  const long file = path ? syscall(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC) : -1;
  if (file < 0) {
    return 0;
  }
  char text[32] = {0};
  syscall(SYS_read, file, text, sizeof text - 1);
  syscall(SYS_close, file);
  return atol(text);
}

int clock_gettime(clockid_t clock, struct timespec* now) {
  const int failed = (int)syscall(SYS_clock_gettime, clock, now);
  if (!failed && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE)) {
    now->tv_sec += offset_seconds();
  }
  return failed;
}

int gettimeofday(struct timeval* now, void* zone) {
  const int failed = (int)syscall(SYS_gettimeofday, now, zone);
  now->tv_sec += offset_seconds();
  return failed;
}
