#pragma once

#include <functional>

#include <serpentine/store/backend.hpp>
#include <serpentine/store/messages.hpp>
#include <serpentine/store/sql/board_shelf.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/past_games.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::store {

// What is kept about a user, beside their friends and dice, which have calls of their own.
struct Dossier {
  Time since;
  std::vector<ratings::Change> rating_changes;
  std::vector<past_games::Game> games;
  std::vector<SavedBoard> boards;
  std::vector<ChatMessage> messages;  // Also those that are kept only as evidence.
  std::vector<moderation::Report> reports;
  std::vector<tournaments::Involvement> tournaments;
  std::vector<User> guests;  // Who were brought into the account.
};

// Games are read a page at a time, and each page is passed through `prepare_page`.
Task<Dossier> gather_dossier(Backend& backend, UserId user, Time now,
                             std::function<void(std::vector<past_games::Game>&)> prepare_page);

}  // namespace serpentine::store
