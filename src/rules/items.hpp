#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

constexpr int kMaxItemKinds = 6;
constexpr int kMaxItemUses = 12;  // Of all items together.
constexpr int kFullHand = 3;      // A player who holds this many gains no more.

// What an item has to work with.
struct DiceThrow {
  int total = 0;
  int dice = 1;
  int faces = 6;  // Of each die.
};

// One way to spend an item. Games share items, so `steps` keeps no state.
struct ItemUse {
  std::string name;

  // How far the token moves instead. The use is not offered if that is below 0, or just the throw's total.
  std::function<int(const DiceThrow&)> steps;
};

struct Item {
  std::string name;
  std::vector<ItemUse> uses;
};

// The name of a use, or nothing to keep one's items.
using Choice = std::optional<std::string>;

// The items of a game with power-ups. An item's kind is its place in the list. Copies share their contents.
class ItemSet {
 public:
  struct Use : ItemUse {
    int kind = 0;
  };

  // "nudge" (spent as "nudge_up" or "nudge_down"), "flip" and "double".
  ItemSet();

  // Throws InvalidInput if there are none or too many, an item has no use, or a name is repeated.
  explicit ItemSet(std::vector<Item> items);

  // There is no move, which would leave a set without contents.
  ItemSet(const ItemSet&) = default;
  ItemSet& operator=(const ItemSet&) = default;

  int kinds() const;
  const std::vector<Item>& items() const;
  const std::vector<Use>& uses() const;  // Of all items, in order.

  // Throws InvalidInput, listing the names, if there is no such item.
  int kind_named(std::string_view name) const;

  // Uses of the same name count as equal.
  bool operator==(const ItemSet& other) const;

 private:
  struct Contents;

  std::shared_ptr<const Contents> contents_;
};

// The items that one player holds.
class Hand {
 public:
  static Hand one_of_each(const ItemSet& items);

  int count(int kind) const { return counts_[kind]; }
  int size() const;
  bool full() const { return size() >= kFullHand; }

  Hand with(int kind) const;
  Hand without(int kind) const;  // The hand must hold one.

  // In the order of the set, and twice for an item held twice.
  std::vector<std::string> names(const ItemSet& items) const;

  auto operator<=>(const Hand&) const = default;

 private:
  std::array<std::uint8_t, kMaxItemKinds> counts_{};
};

}  // namespace serpentine
