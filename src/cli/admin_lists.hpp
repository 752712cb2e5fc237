#pragma once

#include <string>

#include <boost/json/object.hpp>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>

namespace serpentine {

// A command's result, for people and for programs.
struct AdminResult {
  std::string text;
  boost::json::object json;
};

// The name in quotes, safe for a terminal, and the id.
std::string describe(const User& user);

AdminResult list_reports(sql::Connection& connection);
AdminResult list_alerts(sql::Connection& connection);
AdminResult list_words(sql::Connection& connection);

}  // namespace serpentine
