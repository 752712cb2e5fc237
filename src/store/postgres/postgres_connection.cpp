#include <algorithm>
#include <array>

#include <libpq-fe.h>
#include <poll.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/postgres/postgres_connection.hpp>

namespace serpentine::store {
namespace {

using Options = std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)>;
using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

constexpr std::array<Oid, 3> kIntegerTypes = {20, 21, 23};  // bigint, smallint, integer

// The connection, a deadlock, resources, a lock, an operator or the disk; or a standby. None is the statement's fault.
constexpr std::array kPassingStates = {"08", "40", "53", "55", "57", "58", "25006"};

// A node that freezes in a transaction must not keep its locks from the others.
constexpr Millis kLongestPause = std::chrono::seconds{5};

constexpr Millis kUnhurriedPatience = std::chrono::hours{1};

std::string first_line(std::string_view message) {
  return "PostgreSQL: " + std::string(message.substr(0, message.find('\n')));
}

// A line for each host that was tried. The indented lines are hints.
std::string connection_failures(std::string_view message) {
  std::string failures;
  for (const std::string& line : split_lines(std::string(message) + "\n")) {
    if (!line.empty() && !line.starts_with('\t')) {
      failures.append(failures.empty() ? "" : "; ").append(line);
    }
  }
  return "PostgreSQL: " + failures;
}

void require_success(const PGresult* result) {
  if (PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK) {
    return;
  }
  const std::string message = first_line(PQresultErrorMessage(result));
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  const auto matches = [&](const char* passing) { return std::string_view(state).starts_with(passing); };
  if (state == nullptr || std::ranges::any_of(kPassingStates, matches)) {
    throw Unavailable(message);
  }
  throw std::runtime_error(message);
}

sql::Rows read_rows(const PGresult* result) {
  sql::Rows rows(PQntuples(result), sql::Row(PQnfields(result)));
  for (int column = 0; column < PQnfields(result); ++column) {
    const bool is_integer = std::ranges::count(kIntegerTypes, PQftype(result, column)) > 0;
    for (int row = 0; row < PQntuples(result); ++row) {
      if (PQgetisnull(result, row, column) == 0) {
        const char* text = PQgetvalue(result, row, column);
        rows[row][column] = is_integer ? sql::Value(std::atoll(text)) : sql::Value(text);
      }
    }
  }
  return rows;
}

// A bare @ or / in a password puts part of it in the host or the port, which libpq's messages would then print.
bool has_misplaced_password(const PQconninfoOption* option) {
  for (; option->keyword != nullptr; ++option) {
    const std::string_view key = option->keyword;
    const std::string_view value = option->val == nullptr ? "" : option->val;
    if ((key == "host" && value.find('@', 1) != std::string_view::npos) ||
        (key == "port" && value.find_first_not_of("0123456789,") != std::string_view::npos)) {
      return true;
    }
  }
  return false;
}

}  // namespace

void check_postgres_url(const std::string& url) {
  const Options options(PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!options) {
    throw InvalidInput("the PostgreSQL URL cannot be read; it looks like postgresql://USER:PASSWORD@HOST/DATABASE");
  }
  if (has_misplaced_password(options.get())) {
    throw InvalidInput("the PostgreSQL URL has a bad host or port; in a password, write @ as %40 and / as %2F");
  }
}

void PostgresConnection::Close::operator()(pg_conn* handle) const {
  PQfinish(handle);
}

PostgresConnection::PostgresConnection(const std::string& url, Millis patience) : patience_(patience) {
  // What the URL says overrides what comes before it. Of several hosts, libpq would take the first, even a standby.
  const std::array<const char*, 6> keys = {"connect_timeout", "application_name", "target_session_attrs",
                                           "dbname",          "client_encoding",  nullptr};
  const std::array<const char*, 6> values = {"2", "serpentine", "read-write", url.c_str(), "UTF8", nullptr};
  handle_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  if (PQstatus(handle_.get()) != CONNECTION_OK || PQsetnonblocking(handle_.get(), 1) != 0) {
    throw Unavailable(connection_failures(PQerrorMessage(handle_.get())));
  }
  PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
  set_limits(patience, kLongestPause);
}

void PostgresConnection::set_limits(Millis for_statement, Millis between_statements) {
  patience_ = for_statement;
  query(
      "SELECT set_config('statement_timeout', $1, false), set_config('idle_in_transaction_session_timeout', $2, false)",
      {for_statement.count(), between_statements.count()});
}

// A connection on which work has failed is not used again, so its limits need no putting back.
void PostgresConnection::run_unhurried(const std::function<void()>& work) {
  const Millis usual = patience_;
  set_limits(kUnhurriedPatience, kUnhurriedPatience);
  work();
  set_limits(usual, kLongestPause);
}

sql::Rows PostgresConnection::query(const std::string& statement, const sql::Row& parameters) {
  std::vector<std::string> numbers;
  numbers.reserve(parameters.size());  // So that the pointers into it stay good.
  std::vector<const char*> values;
  for (const sql::Value& value : parameters) {
    if (const auto* number = std::get_if<std::int64_t>(&value.content())) {
      values.push_back(numbers.emplace_back(std::to_string(*number)).c_str());
    } else {
      values.push_back(value.is_null() ? nullptr : value.text().c_str());
    }
  }
  const int count = static_cast<int>(values.size());
  // Reading an insert of many rows costs about as much as running it. Other statements are planned for their values.
  if (statement.starts_with("INSERT")) {
    const std::string& name = prepared(statement);
    return collect(PQsendQueryPrepared(handle_.get(), name.c_str(), count, values.data(), nullptr, nullptr, 0) == 1);
  }
  return collect(
      PQsendQueryParams(handle_.get(), statement.c_str(), count, nullptr, values.data(), nullptr, nullptr, 0) == 1);
}

const std::string& PostgresConnection::prepared(const std::string& statement) {
  if (const auto found = prepared_names_.find(statement); found != prepared_names_.end()) {
    return found->second;
  }
  const std::string name = "insert_" + std::to_string(prepared_names_.size());
  collect(PQsendPrepare(handle_.get(), name.c_str(), statement.c_str(), 0, nullptr) == 1);
  return prepared_names_[statement] = name;
}

void PostgresConnection::run_script(const std::string& script) {
  collect(PQsendQuery(handle_.get(), script.c_str()) == 1);
}

sql::Rows PostgresConnection::collect(bool sent) {
  if (!sent) {
    fail_as_unavailable();
  }
  const auto deadline = std::chrono::steady_clock::now() + patience_;
  sql::Rows rows;
  while (true) {
    wait_for_result(deadline);
    const Result result(PQgetResult(handle_.get()), PQclear);
    if (!result) {
      return rows;
    }
    require_success(result.get());
    rows = read_rows(result.get());
  }
}

void PostgresConnection::wait_for_result(std::chrono::steady_clock::time_point deadline) {
  while (true) {
    const int unsent = PQflush(handle_.get());
    if (unsent == 0 && PQisBusy(handle_.get()) == 0) {
      return;
    }
    const auto left = std::chrono::ceil<Millis>(deadline - std::chrono::steady_clock::now());
    pollfd socket{PQsocket(handle_.get()), static_cast<short>(unsent == 1 ? POLLIN | POLLOUT : POLLIN), 0};
    if (unsent >= 0 && poll(&socket, 1, static_cast<int>(std::max(left, Millis::zero()).count())) == 0) {
      throw Unavailable("PostgreSQL did not answer in time");
    }
    if (unsent < 0 || PQconsumeInput(handle_.get()) == 0) {
      fail_as_unavailable();
    }
  }
}

void PostgresConnection::fail_as_unavailable() const {
  throw Unavailable(first_line(PQerrorMessage(handle_.get())));
}

}  // namespace serpentine::store
