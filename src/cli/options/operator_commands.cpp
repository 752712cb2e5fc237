#include <serpentine/cli/admin.hpp>
#include <serpentine/cli/backup.hpp>
#include <serpentine/cli/migrate.hpp>
#include <serpentine/cli/options/declare.hpp>
#include <serpentine/cli/serve.hpp>

namespace serpentine {
namespace {

// An operator's option, which can also be given as SERPENTINE_<NAME> in the environment.
CLI::Option* from_environment(CLI::Option* option) {
  std::string name = "SERPENTINE_" + option->get_lnames().front();
  for (char& letter : name) {
    letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return option->envname(name);
}

template <typename Value>
CLI::Option* add_setting(CLI::App& command, const std::string& name, const char* type, Value& value, const char* help) {
  return from_environment(command.add_option(name, value, help))->type_name(type)->capture_default_str();
}

constexpr auto kRedisHelp = "A cluster's Redis: redis://HOST, or redis+sentinel://HOST,HOST/NAME";
constexpr auto kPostgresHelp = "A cluster's PostgreSQL: postgresql://USER@HOST/DATABASE";

void add_serve(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("serve", "Run the game server and its web client");
  ServeOptions& options = options_for(command, chosen, run_serve);
  add_setting(command, "--listen", "HOST:PORT", options.listen, "Where to listen; 0.0.0.0:8080 lets other devices in");
  add_setting(command, "--data", "DIR", options.data, "The folder for the SQLite store");
  add_setting(command, "--redis", "URL", options.redis, kRedisHelp);
  add_setting(command, "--postgres", "URL", options.postgres, kPostgresHelp);
  add_setting(command, "--tls-cert", "FILE", options.tls_cert, "Serve HTTPS with this PEM certificate chain");
  add_setting(command, "--tls-key", "FILE", options.tls_key, "The certificate's PEM key");
  add_setting(command, "--trusted-proxy", "RANGES", options.trusted_proxies,
              "Believe X-Forwarded-* from these addresses or ranges")
      ->delimiter(',')
      ->default_str("");
  add_setting(command, "--metrics-token", "TOKEN", options.metrics_token,
              "Let this bearer token read /metrics from outside the private network");
  add_setting(command, "--hold-seconds", "N", options.hold_seconds, "How long an absent player's seat is kept")
      ->check(CLI::Range(1, 86'400));
  add_setting(command, "--stand-in-ms", "N", options.stand_in_ms, "How soon a bot stands in for an absent player")
      ->check(CLI::Range(0, 600'000));
  add_setting(command, "--bot-delay-ms", "N", options.bot_delay_ms, "How long a bot waits before it throws")
      ->check(CLI::Range(0, 60'000));
  add_setting(command, "--start-after-ms", "N", options.start_after_ms, "How long a matched game waits for its players")
      ->check(CLI::Range(0, 600'000));
  add_setting(command, "--bots-after-ms", "N", options.bots_after_ms, "How soon someone in the queue is offered bots")
      ->check(CLI::Range(0, 600'000));
  add_setting(command, "--public-chat", "MODE", options.public_chat, "What strangers can send in quick play")
      ->check(CLI::IsMember({"off", "phrases", "free"}));
  add_setting(command, "--private-chat", "MODE", options.private_chat,
              "What friends, and players in a private room, can send")
      ->check(CLI::IsMember({"off", "phrases", "free"}));
  add_setting(command, "--max-connections", "N", options.max_connections,
              "Refuse any more than this; 0 is as many as there are descriptors for")
      ->check(CLI::Range(0, 1'000'000));
  add_setting(command, "--log-level", "LEVEL", options.log_level, "How much to log")
      ->check(CLI::IsMember({"info", "warning", "error", "off"}));
  add_setting(command, "--web-dir", "DIR", options.web_dir, "Serve this build of the web client, not the built-in one");
  from_environment(command.add_flag("--no-rate-limits", options.no_rate_limits,
                                    "For load tests: no limits on rates, or on connections from one address"));
  command.footer(R"(Examples:
  serpentine serve --listen 0.0.0.0:8080
  serpentine serve --listen 0.0.0.0:443 --tls-cert fullchain.pem --tls-key key.pem --data /var/lib/serpentine
  serpentine serve --redis redis://10.0.0.5 --postgres postgresql://serpentine@10.0.0.6/serpentine)");
}

void add_backup(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("backup", "Copy the SQLite store, even while the server runs");
  BackupOptions& options = options_for(command, chosen, run_backup);
  command.add_option("FILE", options.target, "The copy to write; it must not exist yet")->type_name("")->required();
  add_setting(command, "--data", "DIR", options.data, "The server's data folder");
  command.footer(R"(To restore, put the copy in an empty folder as serpentine.db and serve from there. That undoes all
that came after the backup, bans and deletions of accounts included, and ends its rated games unrated.

Example:
  serpentine backup --data /var/lib/serpentine monday.db)");
}

void add_migrate(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("migrate", "Move a SQLite installation into a cluster's stores");
  MigrateOptions& options = options_for(command, chosen, run_migrate);
  add_setting(command, "--data", "DIR", options.data, "The server's data folder");
  add_setting(command, "--redis", "URL", options.redis, kRedisHelp)->required();
  add_setting(command, "--postgres", "URL", options.postgres, kPostgresHelp)->required();
  command.footer(R"(Stop the server first, and start the cluster's nodes afterwards. Players stay signed in, and games
in play carry on. If it is interrupted, run it again.

Example:
  serpentine migrate --data /var/lib/serpentine --redis redis://10.0.0.5 --postgres postgresql://10.0.0.6/serpentine)");
}

void add_admin(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("admin", "Read reports and dice alerts, and look after users");
  AdminOptions& options = options_for(command, chosen, run_admin);
  add_setting(command, "--data", "DIR", options.data, "The server's data folder");
  add_setting(command, "--postgres", "URL", options.postgres, kPostgresHelp);
  command.add_flag("--json", options.json, "Print the result as JSON");
  command.require_subcommand(1);

  const auto add_action = [&](const char* name, AdminAction action, const char* help) {
    return command.add_subcommand(name, help)->fallthrough()->callback([&options, action] { options.action = action; });
  };
  const auto add_user_action = [&](const char* name, AdminAction action, const char* help) {
    CLI::App* added = add_action(name, action, help);
    added->add_option("USER", options.subject, "An id, or a user name")->type_name("")->required();
    return added;
  };
  add_action("reports", AdminAction::reports, "List the open reports");
  CLI::App* dismiss = add_action("dismiss", AdminAction::dismiss, "Close a report");
  dismiss->add_option("REPORT", options.subject, "Its id")->type_name("")->required();
  add_action("alerts", AdminAction::alerts, "List those whose dice have been investigated");
  add_user_action("ban", AdminAction::ban, "Shut a user out");
  add_user_action("unban", AdminAction::unban, "Let a user back in");
  CLI::App* rename = add_user_action("rename", AdminAction::rename, "Change a user's name");
  rename->add_option("NAME", options.name, "The new name")->type_name("")->required();
  add_user_action("reset-password", AdminAction::reset_password, "Give a user a new password and recovery code");
  CLI::App* words = add_action("words", AdminAction::words, "List or change the filter on names");
  words->add_option("--add", options.words_to_add, "A word, or *word* to match inside others")->type_name("WORD");
  words->add_option("--remove", options.words_to_remove, "An entry of the list")->type_name("WORD");
  command.footer(R"(The server may be running; it acts on a change within about a second.

Examples:
  serpentine admin --data /var/lib/serpentine reports
  serpentine admin --postgres postgresql://10.0.0.6/serpentine ban Mallory)");
}

}  // namespace

void add_operator_commands(CLI::App& app, Chosen& chosen) {
  add_serve(app, chosen);
  add_admin(app, chosen);
  add_backup(app, chosen);
  add_migrate(app, chosen);
}

}  // namespace serpentine
