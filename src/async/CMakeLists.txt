find_package(Threads REQUIRED)
find_package(spdlog REQUIRED)

serpentine_module(async
  SOURCES event_loop.cpp log.cpp mutex.cpp task_group.cpp worker.cpp
  PUBLIC serpentine::base Threads::Threads
  PRIVATE Boost::json spdlog::spdlog)
