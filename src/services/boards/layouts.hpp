#pragma once

#include <memory>
#include <unordered_map>

#include <serpentine/table/messages.hpp>

namespace serpentine::services {

struct Forecast;

// Games on one board with one rule set share this, since a large board takes far more memory than the rest of a game.
struct Layout {
  Board board;
  RuleSet rules;
  std::string board_and_rules;  // As a snapshot has them.
  mutable std::weak_ptr<Forecast> forecast;
};

class Layouts {
 public:
  std::shared_ptr<const Layout> share(const table::Settings& settings) {
    std::string text = table::board_and_rules_text(settings);
    if (const auto found = by_text_.find(text); found != by_text_.end()) {
      return found->second;
    }
    std::erase_if(by_text_, [](const auto& entry) { return entry.second.use_count() == 1; });
    const auto layout = std::make_shared<const Layout>(settings.board, settings.rules, std::move(text));
    return by_text_[layout->board_and_rules] = layout;
  }

 private:
  std::unordered_map<std::string_view, std::shared_ptr<const Layout>> by_text_;
};

}  // namespace serpentine::services
