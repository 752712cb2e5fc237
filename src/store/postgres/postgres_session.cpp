#include <thread>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/postgres/occupancy.hpp>
#include <serpentine/store/postgres/postgres_session.hpp>

namespace serpentine::store {
namespace {

// After a failure to connect, work fails at once for this long, and does not queue behind attempts that time out.
constexpr Millis kReconnectDelay{500};

// How long a write whose COMMIT got no reply waits for the server to come back. Other writes could only fail meanwhile.
constexpr Millis kPatienceInDoubt = std::chrono::seconds{10};

}  // namespace

PostgresSession::PostgresSession(std::string url, Millis patience, Purpose purpose)
    : url_(std::move(url)), patience_(patience), purpose_(purpose) {
  check_postgres_url(url_);
}

void PostgresSession::read(const Work& work) {
  const bool was_connected = connection_.has_value();
  try {
    run(work);
  } catch (const Unavailable&) {
    // A connection can die unseen while it is idle, so it gets a second chance.
    if (!was_connected) {
      throw;
    }
    run(work);
  }
}

void PostgresSession::write(const Work& work) {
  for (bool has_second_chance = connection_.has_value();; has_second_chance = false) {
    bool commit_was_sent = false;
    try {
      return run([&](sql::Connection& connection) {
        receipts_.begin(connection);
        work(connection);
        commit_was_sent = true;
        receipts_.commit(connection);
      });
    } catch (const Unavailable&) {
      if (commit_was_sent && find_out_whether_committed()) {
        return;
      }
      if (!has_second_chance) {
        throw;
      }
    }
  }
}

bool PostgresSession::find_out_whether_committed() {
  const auto give_up_at = std::chrono::steady_clock::now() + kPatienceInDoubt;
  while (true) {
    try {
      bool committed = false;
      run([&](sql::Connection& connection) { committed = receipts_.latest_was_committed(connection); });
      return committed;
    } catch (const Unavailable& error) {
      if (std::chrono::steady_clock::now() >= give_up_at) {
        throw Unavailable(std::string("a change may or may not have been stored. ") + error.what());
      }
      std::this_thread::sleep_for(kReconnectDelay);
    }
  }
}

void PostgresSession::run(const Work& work) {
  if (!connection_) {
    connect();
  }
  try {
    work(*connection_);
  } catch (...) {
    connection_.reset();  // Which also rolls back.
    throw;
  }
}

void PostgresSession::connect() {
  if (std::chrono::steady_clock::now() < retry_at_) {
    throw Unavailable(last_failure_);
  }
  try {
    PostgresConnection fresh(url_, patience_);
    if (purpose_ == Purpose::use) {
      occupy_database(fresh);
    }
    connection_.emplace(std::move(fresh));
  } catch (const Unavailable& error) {
    last_failure_ = error.what();
    retry_at_ = std::chrono::steady_clock::now() + kReconnectDelay;
    throw;
  }
}

}  // namespace serpentine::store
