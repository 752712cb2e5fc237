#pragma once

#include <optional>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/past_games.hpp>
#include <serpentine/text/word_filter.hpp>

namespace serpentine::services {

// What strangers are shown of a name. Until the list has been read, no name passes.
class NameFilter {
 public:
  // True if the list has changed.
  bool use(const std::vector<std::string>& words) {
    if (filter_ && words == words_) {
      return false;
    }
    words_ = words;
    filter_.emplace(words);
    return true;
  }

  bool allows(const std::string& name) const { return filter_ && filter_->allows(name); }

  User for_strangers(User user) const {
    constexpr std::size_t kShownOfId = 4;
    if (!allows(user.name)) {
      user.name = "Player " + user.id.substr(0, kShownOfId);
    }
    return user;
  }

  void apply_to_public(std::vector<store::past_games::Game>& games) const {
    for (store::past_games::Game& game : games) {
      for (store::past_games::Seat& seat : game.seats) {
        if (game.is_public && seat.user) {
          seat.name = for_strangers({*seat.user, seat.name}).name;
        }
      }
    }
  }

 private:
  std::vector<std::string> words_;
  std::optional<WordFilter> filter_;
};

}  // namespace serpentine::services
