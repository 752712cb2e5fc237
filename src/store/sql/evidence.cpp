#include <algorithm>

#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::evidence {
namespace {

constexpr int kErasedAtOnce = 200;

std::vector<Message> messages_where(sql::Connection& connection, const std::string& rest, const sql::Row& parameters) {
  std::vector<Message> messages;
  for (const sql::Row& row : connection.query(
           "SELECT DISTINCT message_id, author_id, game_id, text, sent_at FROM received_messages WHERE " + rest,
           parameters)) {
    messages.push_back(
        {row[0].text(), row[1].text(), row[2].optional_text(), row[3].text(), from_millis(row[4].integer())});
  }
  return messages;
}

bool is_kept(sql::Connection& connection, const Message& message, const UserId& reader) {
  return !connection
              .query("SELECT 1 FROM received_messages WHERE reader_id = $1 AND author_id = $2 AND message_id = $3",
                     {reader, message.author, message.id})
              .empty();
}

}  // namespace

void keep(sql::Connection& connection, const Message& message, const std::vector<UserId>& readers, Time now) {
  hold_off_erasures(connection);
  if (!users::find(connection, message.author)) {
    return;
  }
  sql::Rows rows;
  for (const UserId& reader : readers) {
    if (users::find(connection, reader)) {
      rows.push_back(
          {reader, message.author, message.id, message.game, message.text, to_millis(message.sent_at), to_millis(now)});
    }
  }
  connection.insert(
      "INSERT INTO received_messages (reader_id, author_id, message_id, game_id, text, sent_at, received_at)", rows,
      "ON CONFLICT DO NOTHING");
}

void keep_all(sql::Connection& connection, const std::vector<Message>& messages, const UserId& reader, Time now) {
  for (const Message& message : messages) {
    keep(connection, message, {reader}, now);
  }
}

std::vector<Message> not_yet_kept(sql::Connection& connection, std::vector<Message> messages, const UserId& reader) {
  std::erase_if(messages, [&](const Message& one) { return one.author == reader || is_kept(connection, one, reader); });
  return messages;
}

Excerpt received(sql::Connection& connection, const UserId& reader, const UserId& author) {
  const std::string between = "reader_id = $1 AND author_id = $2";
  const std::int64_t total =
      connection.query("SELECT count(*) FROM received_messages WHERE " + between, {reader, author})[0][0].integer();
  const std::int64_t from_start = std::clamp<std::int64_t>(total - kMessagesFromEachEnd, 0, kMessagesFromEachEnd);
  std::vector<Message> messages =
      messages_where(connection, between + " ORDER BY sent_at, message_id LIMIT $3", {reader, author, from_start});
  const std::vector<Message> latest = messages_where(
      connection, between + " ORDER BY sent_at DESC, message_id DESC LIMIT $3", {reader, author, kMessagesFromEachEnd});
  messages.insert(messages.end(), latest.rbegin(), latest.rend());
  const std::int64_t left_out = std::max<std::int64_t>(0, total - std::ssize(messages));
  return {std::move(messages), left_out};
}

std::vector<Message> written_by(sql::Connection& connection, const UserId& author, int limit) {
  return messages_where(connection, "author_id = $1 ORDER BY sent_at DESC LIMIT $2", {author, limit});
}

void move(sql::Connection& connection, const UserId& from, const UserId& to) {
  connection.query(
      "DELETE FROM received_messages WHERE reader_id = $1 AND message_id IN "
      "(SELECT message_id FROM received_messages WHERE reader_id = $2)",
      {from, to});
  connection.query("UPDATE received_messages SET reader_id = $2 WHERE reader_id = $1", {from, to});
  connection.query("UPDATE received_messages SET author_id = $2 WHERE author_id = $1", {from, to});
}

bool erase_some_expired(sql::Connection& connection, Time now) {
  const sql::Rows erased = connection.query(
      "DELETE FROM received_messages WHERE (reader_id, author_id, message_id) IN "
      "(SELECT reader_id, author_id, message_id FROM received_messages WHERE received_at < $1 LIMIT $2) RETURNING 1",
      {to_millis(now - kLife), kErasedAtOnce});
  return std::ssize(erased) == kErasedAtOnce;
}

}  // namespace serpentine::store::evidence
