#pragma once

#include <string>
#include <vector>

namespace serpentine {

enum class AdminAction { reports, dismiss, alerts, ban, unban, rename, reset_password, words };

struct AdminOptions {
  std::string data = "data";
  std::string postgres;
  bool json = false;

  AdminAction action = AdminAction::reports;
  std::string subject;  // A user, or a report.
  std::string name;
  std::vector<std::string> words_to_add;
  std::vector<std::string> words_to_remove;
};

int run_admin(const AdminOptions& options);

}  // namespace serpentine
