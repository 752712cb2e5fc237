#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/items.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

// Stored games draw their items in this order.
std::vector<Item> built_in_items() {
  const auto one_more = [](const DiceThrow& thrown) { return thrown.total + 1; };
  const auto one_less = [](const DiceThrow& thrown) { return thrown.total - 1; };
  const auto undersides = [](const DiceThrow& thrown) { return thrown.dice * (thrown.faces + 1) - thrown.total; };
  const auto twice = [](const DiceThrow& thrown) { return 2 * thrown.total; };
  return {
      {"nudge", {{"nudge_up", one_more}, {"nudge_down", one_less}}},
      {"flip", {{"flip", undersides}}},
      {"double", {{"double", twice}}},
  };
}

const ItemSet& built_in_item_set() {
  static const ItemSet set(built_in_items());
  return set;
}

void claim_name(std::set<std::string>& taken, const std::string& name) {
  if (!taken.insert(name).second) {
    throw InvalidInput("the items have the name " + quote(name) + " twice");
  }
}

void check_items(const std::vector<Item>& items) {
  std::set<std::string> item_names;
  std::set<std::string> use_names;
  for (const Item& item : items) {
    claim_name(item_names, item.name);
    if (item.uses.empty() || !std::ranges::all_of(item.uses, [](const ItemUse& use) { return bool(use.steps); })) {
      throw InvalidInput("the item " + quote(item.name) + " needs a use, and each use needs its steps");
    }
    for (const ItemUse& use : item.uses) {
      claim_name(use_names, use.name);
    }
  }
  if (items.empty() || items.size() > kMaxItemKinds || use_names.size() > kMaxItemUses) {
    throw InvalidInput("a game takes 1 to " + std::to_string(kMaxItemKinds) + " items, with at most " +
                       std::to_string(kMaxItemUses) + " uses in all");
  }
}

}  // namespace

struct ItemSet::Contents {
  std::vector<Item> items;
  std::vector<Use> uses;
};

ItemSet::ItemSet() : contents_(built_in_item_set().contents_) {}

ItemSet::ItemSet(std::vector<Item> items) {
  check_items(items);
  std::vector<Use> uses;
  for (int kind = 0; kind < std::ssize(items); ++kind) {
    for (const ItemUse& use : items[kind].uses) {
      uses.push_back({use, kind});
    }
  }
  contents_ = std::make_shared<const Contents>(Contents{std::move(items), std::move(uses)});
}

int ItemSet::kinds() const {
  return static_cast<int>(items().size());
}

const std::vector<Item>& ItemSet::items() const {
  return contents_->items;
}

const std::vector<ItemSet::Use>& ItemSet::uses() const {
  return contents_->uses;
}

int ItemSet::kind_named(std::string_view name) const {
  const auto found = std::ranges::find(items(), name, &Item::name);
  if (found == items().end()) {
    throw InvalidInput("there is no item " + quote(name) + "; choose " +
                       list_choices(Hand::one_of_each(*this).names(*this)));
  }
  return static_cast<int>(found - items().begin());
}

bool ItemSet::operator==(const ItemSet& other) const {
  return std::ranges::equal(uses(), other.uses(), [&](const Use& ours, const Use& theirs) {
    return ours.name == theirs.name && items()[ours.kind].name == other.items()[theirs.kind].name;
  });
}

Hand Hand::one_of_each(const ItemSet& items) {
  Hand hand;
  std::fill_n(hand.counts_.begin(), items.kinds(), 1);
  return hand;
}

int Hand::size() const {
  return std::accumulate(counts_.begin(), counts_.end(), 0);
}

Hand Hand::with(int kind) const {
  Hand hand = *this;
  ++hand.counts_[kind];
  return hand;
}

Hand Hand::without(int kind) const {
  Hand hand = *this;
  --hand.counts_[kind];
  return hand;
}

std::vector<std::string> Hand::names(const ItemSet& items) const {
  std::vector<std::string> names;
  for (int kind = 0; kind < items.kinds(); ++kind) {
    names.insert(names.end(), counts_[kind], items.items()[kind].name);
  }
  return names;
}

}  // namespace serpentine
