#pragma once

#include <string>
#include <vector>

#include "json.hpp"

namespace load {

/// What players saw of a game, kept small until it is compared with the server's record.
struct Transcript {
  std::string id;
  std::string commitment;
  std::string nonce;                 // Seeds and request ids are made from it.
  std::vector<std::uint16_t> turns;  // 0 for one that was made while all four were away.
  bool ended = false;

  std::string client_seed(int seat) const;
  bool has_seeds(const json::value& seeds) const;
  void note(const json::value& move);
  /// Names the first way in which the record departs from this, if any.
  std::string_view fault_in(const json::value& record) const;
};

}  // namespace load
