#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/events.hpp>

// The chat messages that each user has been sent, kept for a while in case they report the author. A message leaves
// only by age or with an account, so no flood of later ones can push it out.
namespace serpentine::store::evidence {

constexpr Millis kLife = std::chrono::days{7};

// Of more than twice this many, a report takes the earliest and the latest.
constexpr int kMessagesFromEachEnd = 500;

struct Message {
  std::string id;
  UserId author;
  std::optional<GameId> game;  // None: between friends.
  std::string text;
  Time sent_at;
};

struct Excerpt {
  std::vector<Message> messages;  // The earliest first.
  std::int64_t left_out = 0;
};

// Harmless twice. Keeps nothing by or for someone who has been deleted.
void keep(sql::Connection& connection, const Message& message, const std::vector<UserId>& readers, Time now);
void keep_all(sql::Connection& connection, const std::vector<Message>& messages, const UserId& reader, Time now);

// Less the reader's own.
std::vector<Message> not_yet_kept(sql::Connection& connection, std::vector<Message> messages, const UserId& reader);

Excerpt received(sql::Connection& connection, const UserId& reader, const UserId& author);

// The latest first.
std::vector<Message> written_by(sql::Connection& connection, const UserId& author, int limit);

// For when one user becomes another.
void move(sql::Connection& connection, const UserId& from, const UserId& to);

// Only a few at a time, since moves may be waiting to be written. False once none is left.
bool erase_some_expired(sql::Connection& connection, Time now);

}  // namespace serpentine::store::evidence
