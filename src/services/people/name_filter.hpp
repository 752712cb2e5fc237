#pragma once

#include <optional>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/past_games.hpp>
#include <serpentine/text/word_filter.hpp>

namespace serpentine::services {

// What strangers are shown of a name. Until the list has been read, no name passes.
class NameFilter {
 public:
  void use(const std::vector<std::string>& words) { filter_.emplace(words); }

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
  std::optional<WordFilter> filter_;
};

}  // namespace serpentine::services
