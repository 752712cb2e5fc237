#include <algorithm>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/store/sql/relations.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::relations {
namespace {

std::vector<User> users_in(const sql::Rows& rows) {
  std::vector<User> users;
  for (const sql::Row& row : rows) {
    users.push_back({.id = row[0].text(), .name = row[1].text(), .banned = !row[2].is_null()});
  }
  return users;
}

}  // namespace

Between between(sql::Connection& connection, const UserId& me, const UserId& them) {
  Between ties;
  for (const sql::Row& row : connection.query("SELECT user_id, tie FROM relations WHERE (user_id = $1 AND other_id = "
                                              "$2) OR (user_id = $2 AND other_id = $1)",
                                              {me, them})) {
    (row[0].text() == me ? ties.mine : ties.theirs).insert(enum_named<Tie>(row[1].text()).value());
  }
  return ties;
}

bool are_all_friends(sql::Connection& connection, const std::vector<UserId>& users) {
  for (auto one = users.begin(); one != users.end(); ++one) {
    const auto is_friend = [&](const UserId& other) { return between(connection, *one, other).friends(); };
    if (!std::all_of(one + 1, users.end(), is_friend)) {
      return false;
    }
  }
  return true;
}

std::vector<User> from(sql::Connection& connection, const UserId& user, Tie tie) {
  return users_in(
      connection.query("SELECT id, name, banned_at FROM relations JOIN users ON id = other_id "
                       "WHERE user_id = $1 AND tie = $2 ORDER BY lower(name), id",
                       {user, name_of(tie)}));
}

std::vector<User> towards(sql::Connection& connection, const UserId& user, Tie tie) {
  return users_in(
      connection.query("SELECT id, name, banned_at FROM relations JOIN users ON id = user_id "
                       "WHERE other_id = $1 AND tie = $2 ORDER BY lower(name), id",
                       {user, name_of(tie)}));
}

std::vector<User> friends_heard_by(sql::Connection& connection, const UserId& user) {
  return users_in(
      connection.query("SELECT id, name, banned_at FROM relations JOIN users ON id = other_id "
                       "WHERE user_id = $1 AND tie = $2 AND banned_at IS NULL "
                       "AND other_id NOT IN (SELECT other_id FROM relations WHERE user_id = $1 AND tie = $3)",
                       {user, name_of(Tie::befriended), name_of(Tie::muted)}));
}

std::map<UserId, User> heard_by(sql::Connection& connection, const UserId& reader, const std::set<UserId>& authors) {
  std::map<UserId, User> heard;
  for (const UserId& author : authors) {
    const auto account = users::find(connection, author);
    if (account && !account->user.banned && between(connection, reader, author).i_hear_them()) {
      heard.emplace(author, account->user);
    }
  }
  return heard;
}

std::vector<UserId> who_hear(sql::Connection& connection, const UserId& author, std::vector<UserId> readers) {
  std::erase_if(readers, [&](const UserId& reader) { return !between(connection, author, reader).they_hear_me(); });
  return readers;
}

table::Blocks blocks_of(sql::Connection& connection, const UserId& user) {
  table::Blocks blocks;
  for (const sql::Row& row :
       connection.query("SELECT user_id, other_id FROM relations WHERE (user_id = $1 OR other_id = $1) AND tie = $2",
                        {user, name_of(Tie::blocked)})) {
    if (row[0].text() == user) {
      blocks.made.insert(row[1].text());
    } else {
      blocks.received.insert(row[0].text());
    }
  }
  return blocks;
}

void add(sql::Connection& connection, const UserId& from, const UserId& to, Tie tie, Time now) {
  connection.query(
      "INSERT INTO relations (user_id, other_id, tie, created_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
      {from, to, name_of(tie), to_millis(now)});
}

void remove(sql::Connection& connection, const UserId& from, const UserId& to, Tie tie) {
  connection.query("DELETE FROM relations WHERE user_id = $1 AND other_id = $2 AND tie = $3", {from, to, name_of(tie)});
}

void part(sql::Connection& connection, const UserId& one, const UserId& other) {
  for (const Tie tie : {Tie::asked, Tie::befriended}) {
    remove(connection, one, other, tie);
    remove(connection, other, one, tie);
  }
}

}  // namespace serpentine::store::relations
