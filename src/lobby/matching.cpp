#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <serpentine/lobby/matching.hpp>

namespace serpentine::lobby {
namespace {

constexpr int kFirstWindow = 100;
constexpr int kWindowPerSecond = 25;
constexpr int kWidestWindow = 100'000;

// For each size of party, a table is sought among this many that suit the one who has waited longest. Finding them may
// take passing over all whom that one avoids.
constexpr std::size_t kCandidates = 12;
constexpr int kMaxPassedOver = 1000;

// One ticket, or those of a whole party.
using Group = Match;

std::map<Pool, std::vector<Group>> groups_by_pool(std::span<const Ticket> tickets) {
  std::map<Pool, std::vector<Group>> groups;
  std::map<std::pair<Pool, std::vector<UserId>>, Group> gathering;
  for (std::size_t index = 0; index < tickets.size(); ++index) {
    const Ticket& ticket = tickets[index];
    if (ticket.party.empty()) {
      groups[ticket.pool].push_back({index});
      continue;
    }
    Group& party = gathering[{ticket.pool, ticket.party}];
    party.push_back(index);
    if (party.size() == ticket.party.size()) {
      groups[ticket.pool].push_back(party);
    }
  }
  return groups;
}

class PoolMatcher {
 public:
  PoolMatcher(std::span<const Ticket> tickets, Pool pool, std::vector<Group> groups, Time now)
      : tickets_(tickets), pool_(pool), groups_(std::move(groups)), now_(now) {
    std::ranges::sort(groups_, {}, [&](const Group& group) { return std::tie(first(group).since, first(group).user); });
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      line_of(group).insert(place_of(group));
    }
  }

  void add_matches(std::vector<Match>& matches) {
    for (std::size_t anchor = 0; anchor < groups_.size(); ++anchor) {
      // Whoever finds no table now would not be wanted at a later anchor's either.
      if (line_of(anchor).erase(place_of(anchor)) == 0) {
        continue;
      }
      std::vector<std::size_t> table{anchor};
      const int free_seats = pool_.seats - static_cast<int>(groups_[anchor].size());
      if (!suit_each_other(anchor, anchor) || !fill(table, free_seats, candidates_for(anchor, free_seats))) {
        continue;
      }
      Match& match = matches.emplace_back();
      for (const std::size_t group : table) {
        line_of(group).erase(place_of(group));
        match.insert(match.end(), groups_[group].begin(), groups_[group].end());
      }
    }
  }

 private:
  // By rating, which is 0 in classic play, and then by waiting time.
  using Place = std::pair<int, std::size_t>;
  using Line = std::set<Place>;

  const Ticket& first(const Group& group) const { return tickets_[group.front()]; }
  int rating_of(std::size_t group) const { return pool_.mode == Mode::ranked ? first(groups_[group]).rating : 0; }
  Place place_of(std::size_t group) const { return {rating_of(group), group}; }
  Line& line_of(std::size_t group) { return lines_.at(groups_[group].size()); }
  int window_of(std::size_t group) const { return rating_window(now_ - first(groups_[group]).since); }

  bool suit_each_other(std::size_t one, std::size_t other) const {
    const auto avoids = [&](std::size_t from, std::size_t to) {
      return std::ranges::binary_search(tickets_[from].avoids, tickets_[to].user);
    };
    for (const std::size_t ours : groups_[one]) {
      for (const std::size_t theirs : groups_[other]) {
        if (avoids(ours, theirs) || avoids(theirs, ours)) {
          return false;
        }
      }
    }
    return std::abs(rating_of(one) - rating_of(other)) <= std::min(window_of(one), window_of(other));
  }

  template <typename Iterator>
  void gather(std::size_t anchor, Iterator from, const Iterator& to, std::vector<std::size_t>& found) const {
    const std::size_t enough = found.size() + kCandidates;
    for (int looked = 0; from != to && found.size() < enough && looked < kMaxPassedOver; ++from, ++looked) {
      if (std::abs(from->first - rating_of(anchor)) > window_of(anchor)) {
        return;
      }
      if (suit_each_other(anchor, from->second)) {
        found.push_back(from->second);
      }
    }
  }

  // The nearest in rating first, and among those the ones who have waited longest.
  std::vector<std::size_t> candidates_for(std::size_t anchor, int free_seats) const {
    std::vector<std::size_t> found;
    for (int size = 1; size <= free_seats; ++size) {
      const Line& line = lines_.at(size);
      const auto middle = line.lower_bound({rating_of(anchor), 0});
      gather(anchor, middle, line.end(), found);
      gather(anchor, std::make_reverse_iterator(middle), line.rend(), found);
    }
    std::ranges::sort(found, {},
                      [&](std::size_t group) { return Place(std::abs(rating_of(group) - rating_of(anchor)), group); });
    return found;
  }

  bool fill(std::vector<std::size_t>& table, int free_seats, std::span<const std::size_t> candidates) const {
    for (; free_seats > 0 && !candidates.empty(); candidates = candidates.subspan(1)) {
      const std::size_t next = candidates.front();
      const int left = free_seats - static_cast<int>(groups_[next].size());
      table.push_back(next);
      const auto suits_next = [&](std::size_t seated) { return suit_each_other(seated, next); };
      if (left >= 0 && std::ranges::all_of(table, suits_next) && fill(table, left, candidates.subspan(1))) {
        return true;
      }
      table.pop_back();
    }
    return free_seats == 0;
  }

  std::span<const Ticket> tickets_;
  Pool pool_;
  std::vector<Group> groups_;
  Time now_;
  std::array<Line, kMaxMatchedSeats + 1> lines_;  // Those still waiting, by the size of their group.
};

}  // namespace

int rating_window(Millis waited) {
  const std::int64_t widening = std::max<std::int64_t>(0, waited.count()) * kWindowPerSecond / 1000;
  return static_cast<int>(std::min<std::int64_t>(kFirstWindow + widening, kWidestWindow));
}

std::vector<Match> match(std::span<const Ticket> tickets, Time now) {
  std::vector<Match> matches;
  for (auto& [pool, groups] : groups_by_pool(tickets)) {
    PoolMatcher(tickets, pool, std::move(groups), now).add_matches(matches);
  }
  return matches;
}

}  // namespace serpentine::lobby
