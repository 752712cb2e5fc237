#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <serpentine/store/sql/board_shelf.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/relations.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::merging {
namespace {

// In all of these, $1 is the guest and $2 the account.
constexpr std::array kBelongingsMoved{
    "UPDATE saved_boards SET user_id = $2 WHERE user_id = $1",
    "UPDATE reports SET subject_id = $2 WHERE subject_id = $1",
    "UPDATE reports SET reporter_id = $2 WHERE reporter_id = $1",
    "INSERT INTO relations (user_id, other_id, tie, created_at) SELECT $2, other_id, tie, created_at FROM relations "
    "WHERE user_id = $1 AND other_id <> $2 ON CONFLICT DO NOTHING",
    "INSERT INTO relations (user_id, other_id, tie, created_at) SELECT user_id, $2, tie, created_at FROM relations "
    "WHERE other_id = $1 AND user_id <> $2 ON CONFLICT DO NOTHING",
};

// Two ratings cannot be added up, so an account that has one keeps it.
constexpr std::array kFiguresMoved{
    "UPDATE rating_changes SET user_id = $2 WHERE user_id = $1 "
    "AND NOT EXISTS (SELECT 1 FROM ratings WHERE user_id = $2)",
    "UPDATE ratings SET user_id = $2 WHERE user_id = $1 AND NOT EXISTS (SELECT 1 FROM ratings WHERE user_id = $2)",
    "UPDATE dice_audits SET subject = $2 WHERE subject = $1 "
    "AND NOT EXISTS (SELECT 1 FROM dice_audits WHERE subject = $2)",
    "INSERT INTO dice_counts (subject, faces, face, throws) SELECT $2, faces, face, throws FROM dice_counts "
    "WHERE subject = $1 ON CONFLICT (subject, faces, face) DO UPDATE SET throws = dice_counts.throws + excluded.throws",
};

constexpr std::array kFiguresDropped{
    "DELETE FROM rating_changes WHERE user_id = $1",
    "DELETE FROM ratings WHERE user_id = $1",
    "DELETE FROM dice_counts WHERE subject = $1",
};

constexpr std::array kGuestDropped{
    "DELETE FROM relations WHERE user_id = $1 OR other_id = $1",
    "DELETE FROM sessions WHERE user_id = $1",
    "DELETE FROM likenesses WHERE user_id = $1",
};

void run_each(sql::Connection& connection, const auto& statements, const sql::Row& parameters) {
  for (const char* statement : statements) {
    connection.query(statement, parameters);
  }
}

// Where guest and account stood differently with someone, a block outweighs a friendship, and that a request.
void reconcile_ties(sql::Connection& connection, const UserId& account, const UserId& other, Time now) {
  using relations::Tie;
  const relations::Between ties = relations::between(connection, account, other);
  const bool friends = ties.friends() || (ties.mine.contains(Tie::asked) && ties.theirs.contains(Tie::asked));
  if (ties.blocked() || friends) {
    relations::part(connection, account, other);
  }
  if (!ties.blocked() && friends) {
    relations::add(connection, account, other, Tie::befriended, now);
    relations::add(connection, other, account, Tie::befriended, now);
  }
}

// Ids are replaced only under their keys, since a player's seed could be the same text. No record holds an id.
void move_games(sql::Connection& connection, const UserId& guest, const UserId& account) {
  const sql::Rows games = connection.query(
      "SELECT DISTINCT game_id FROM players WHERE user_id = $1 AND NOT EXISTS "
      "(SELECT 1 FROM other_events WHERE other_events.game_id = players.game_id AND event LIKE $2)",
      {guest, fmt::format(R"(%"user":"{}"%)", account)});
  for (const sql::Row& game : games) {
    for (const char* key : {"user", "host"}) {
      const auto field = [&](const UserId& user) { return fmt::format(R"("{}":"{}")", key, user); };
      connection.query("UPDATE other_events SET event = replace(event, $1, $2) WHERE game_id = $3",
                       {field(guest), field(account), game[0]});
    }
    const sql::Row parameters{guest, account, game[0]};
    connection.query("UPDATE players SET user_id = $2 WHERE user_id = $1 AND game_id = $3", parameters);
    connection.query("UPDATE labels SET user_id = $2 WHERE user_id = $1 AND game_id = $3", parameters);
  }
}

void move_tournaments(sql::Connection& connection, const UserId& guest, const UserId& account) {
  const sql::Rows tournaments = connection.query(
      "SELECT id FROM tournament_people AS mine JOIN tournaments ON id = tournament_id WHERE user_id = $1 "
      "AND events IS NOT NULL AND NOT EXISTS "
      "(SELECT 1 FROM tournament_people WHERE user_id = $2 AND tournament_id = mine.tournament_id)",
      {guest, account});
  for (const sql::Row& tournament : tournaments) {
    connection.query("UPDATE tournaments SET events = replace(events, $1, $2) WHERE id = $3",
                     {'"' + guest + '"', '"' + account + '"', tournament[0]});
    connection.query("UPDATE tournament_people SET user_id = $2 WHERE user_id = $1 AND tournament_id = $3",
                     {guest, account, tournament[0]});
  }
}

void hand_over(sql::Connection& connection, const UserId& guest, const UserId& account, Time now) {
  const sql::Rows acquaintances = connection.query(
      "SELECT other_id FROM relations WHERE user_id = $1 UNION SELECT user_id FROM relations WHERE other_id = $1",
      {guest});
  run_each(connection, kBelongingsMoved, {guest, account});
  evidence::move(connection, guest, account);
  run_each(connection, kGuestDropped, {guest});
  for (const sql::Row& other : acquaintances) {
    reconcile_ties(connection, account, other[0].text(), now);
  }
  move_history(connection, guest, account);
  connection.query("UPDATE users SET merged_into = $2, deleted_at = $3 WHERE id = $1",
                   {guest, account, to_millis(now)});
  users::mark_changed(connection, guest, now);
}

Acquaintances acquaintances_of(sql::Connection& connection, const UserId& guest) {
  using relations::Tie;
  Acquaintances found{.blocked = relations::from(connection, guest, Tie::blocked),
                      .blockers = relations::towards(connection, guest, Tie::blocked)};
  for (const std::vector<User>& list :
       {relations::from(connection, guest, Tie::befriended), relations::from(connection, guest, Tie::asked),
        relations::towards(connection, guest, Tie::asked)}) {
    std::ranges::transform(list, std::inserter(found.friends_and_requests, found.friends_and_requests.end()),
                           &User::id);
  }
  return found;
}

// A merge may take an account over a limit, so that nothing is lost. One that is over it already takes no more.
Refusable<void> check_room_for_guest(sql::Connection& connection, const UserId& guest, const UserId& account) {
  const auto overflows = [&](const std::string& rows, std::size_t limit) {
    const auto count = [&](const UserId& user) {
      return connection.query("SELECT count(*) FROM " + rows + " user_id = $1", {user})[0][0].integer();
    };
    return count(guest) > 0 && std::cmp_greater(count(account), limit);
  };
  if (overflows("saved_boards WHERE", BoardShelf::kMaxPerUser)) {
    return refuse(Code::too_many_boards, "Your account has too many boards to take this guest's. Delete some first.");
  }
  if (overflows("relations WHERE tie IN ('befriended', 'asked') AND", relations::kMaxFriends) ||
      overflows("relations WHERE tie = 'blocked' AND", relations::kMaxSilenced) ||
      overflows("relations WHERE tie = 'muted' AND", relations::kMaxSilenced)) {
    return refuse(Code::too_many_people,
                  "Your account has too many friends, blocks or mutes to take this guest's. Remove some first.");
  }
  return {};
}

}  // namespace

tl::unexpected<Refusal> no_such_guest() {
  return refuse(Code::not_found, "That guest is no longer here to be brought along.");
}

Refusable<Acquaintances> merge(sql::Connection& connection, const UserId& guest, const UserId& account, Time now) {
  hold_off_archiving(connection);
  const auto found = users::lock_both(connection, account, guest);
  if (!found || found->user.registered) {
    return no_such_guest();
  }
  if (found->user.banned) {
    return refuse(Code::not_allowed, "That guest has been banned, and cannot be brought along.");
  }
  return check_room_for_guest(connection, guest, account).transform([&] {
    Acquaintances acquaintances = acquaintances_of(connection, guest);
    hand_over(connection, guest, account, now);
    return acquaintances;
  });
}

void move_history(sql::Connection& connection, const UserId& guest, const UserId& account) {
  move_games(connection, guest, account);
  move_tournaments(connection, guest, account);
  run_each(connection, kFiguresMoved, {guest, account});
  run_each(connection, kFiguresDropped, {guest});
}

void hand_over_tournament(sql::Connection& connection, const std::string& tournament) {
  const sql::Rows guests = connection.query(
      "SELECT id, merged_into FROM tournament_people JOIN users ON id = user_id "
      "WHERE tournament_id = $1 AND merged_into IS NOT NULL",
      {tournament});
  for (const sql::Row& guest : guests) {
    move_history(connection, guest[0].text(), guest[1].text());
  }
}

UserId current_id(sql::Connection& connection, const UserId& user) {
  const sql::Rows rows = connection.query("SELECT COALESCE(merged_into, id) FROM users WHERE id = $1", {user});
  return rows.empty() ? user : rows[0][0].text();
}

Person person_behind(sql::Connection& connection, const UserId& user) {
  const UserId current = current_id(connection, user);
  const auto account = users::find(connection, current);
  std::vector<UserId> ids = guests_of(connection, current);
  ids.push_back(current);
  return {.current_id = current,
          .ids = std::move(ids),
          .friends = relations::from(connection, current, relations::Tie::befriended),
          .exists = account.has_value(),
          .banned = account && account->user.banned};
}

std::vector<UserId> guests_of(sql::Connection& connection, const UserId& account) {
  std::vector<UserId> guests;
  for (const sql::Row& row : connection.query("SELECT id FROM users WHERE merged_into = $1", {account})) {
    guests.push_back(row[0].text());
  }
  return guests;
}

}  // namespace serpentine::store::merging
