find_package(Threads REQUIRED)
find_package(spdlog REQUIRED)

serpentine_module(async
  SOURCES event_loop.cpp log.cpp mutex.cpp task_group.cpp worker.cpp
  PUBLIC serpentine::table Threads::Threads
  PRIVATE spdlog::spdlog)

# Our timers need only epoll's milliseconds. Asio's timerfd stops for good under libfaketime, which moves its absolute
# times along with the wall clock.
target_compile_definitions(serpentine_async PUBLIC BOOST_ASIO_DISABLE_TIMERFD)
