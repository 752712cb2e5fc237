#include <serpentine/store/postgres/postgres_database.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kWritePatience = std::chrono::seconds{15};
constexpr Millis kReadPatience = std::chrono::seconds{4};

}  // namespace

PostgresDatabase::PostgresDatabase(Scheduler& scheduler, const std::string& url, Purpose purpose)
    : writing_(url, kWritePatience, purpose),
      reading_(url, kReadPatience, purpose),
      writer_(scheduler),
      reader_(scheduler) {}

Task<> PostgresDatabase::write(Work work) {
  co_await writer_.run([&] { writing_.write(work); });
}

Task<> PostgresDatabase::read(Work work) {
  co_await reader_.run([&] { reading_.read(work); });
}

}  // namespace serpentine::store
