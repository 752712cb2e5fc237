#pragma once

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/json.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/gateway/api_routes.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine::gateway {

// A request's JSON. No body at all counts as an empty object.
class Body {
 public:
  Body(const ApiCall& call, std::initializer_list<std::string_view> keys)
      : value_(call.request.body.empty() ? boost::json::object{} : parse_json(call.request.body)),
        reader_(value_, "the request", keys) {}

  const ObjectReader* operator->() const { return &reader_; }

  std::optional<int> number(std::string_view key, int min, int max) const {
    return reader_.integer(key, min, max).transform([](std::int64_t number) { return static_cast<int>(number); });
  }

  template <class Enum>
  std::optional<Enum> one_of(std::string_view key) const {
    std::vector<std::string_view> names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>([&](auto one) { names.push_back(one.name); });
    return reader_.choice<Enum>(key, names);
  }

  UserId user() const {
    UserId id = reader_.required_text("user");
    if (!is_user_id(id)) {
      throw InvalidInput(reader_.describe("user") + " must be a user's id");
    }
    return id;
  }

  // Both are "classic" unless given.
  Board board() const {
    const boost::json::value* given = reader_.find("board");
    return given == nullptr ? built_in_board("classic") : board_from_json(*given);
  }

  RuleSet rules() const {
    const boost::json::value* given = reader_.find("rules");
    return given == nullptr ? RuleSet{} : rules_from_json(*given);
  }

 private:
  boost::json::value value_;
  ObjectReader reader_;
};

}  // namespace serpentine::gateway
