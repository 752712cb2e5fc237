#include <stdexcept>

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/mp11/algorithm.hpp>

#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/table/enum_names.hpp>
#include <serpentine/table/event_json.hpp>

namespace serpentine::table {

// The stored fields. A created event's settings, a throw's offer and a move's turn are written beside these, not
// nested.
BOOST_DESCRIBE_STRUCT(Settings, (), (capacity, turn_seconds, hold_seconds, rated, is_public, matched, start_millis))
BOOST_DESCRIBE_STRUCT(Created, (), (id, code, commitment, host))
BOOST_DESCRIBE_STRUCT(Seated, (), (user, label, bot))
BOOST_DESCRIBE_STRUCT(Unseated, (), (seat))
BOOST_DESCRIBE_STRUCT(SeedSet, (), (user, client_seed))
BOOST_DESCRIBE_STRUCT(HostChanged, (), (user))
BOOST_DESCRIBE_STRUCT(PresenceChanged, (), (user, present))
BOOST_DESCRIBE_STRUCT(Started, (), (first_seat))
BOOST_DESCRIBE_STRUCT(Thrown, (), (by, request_id, deadline))
BOOST_DESCRIBE_STRUCT(Moved, (), (by, request_id, misses, deadline))
BOOST_DESCRIBE_STRUCT(StandInSeated, (), (seat))
BOOST_DESCRIBE_STRUCT(Departed, (), (seat, reason))
BOOST_DESCRIBE_STRUCT(Removed, (), (user))
BOOST_DESCRIBE_STRUCT(Locked, (), (locked))
BOOST_DESCRIBE_STRUCT(Paused, (), ())
BOOST_DESCRIBE_STRUCT(Resumed, (), ())
BOOST_DESCRIBE_STRUCT(ClocksReset, (), ())
BOOST_DESCRIBE_STRUCT(Ended, (), (reason, ranks))

namespace {

namespace json = boost::json;

template <class T>
using Fields = boost::describe::describe_members<T, boost::describe::mod_public>;

template <class T>
concept Optional = requires(T field) { field.has_value(); };

template <class T>
json::value write_field(const T& field) {
  if constexpr (Optional<T>) {
    return field ? write_field(*field) : json::value(nullptr);
  } else if constexpr (std::is_enum_v<T>) {
    return name_of(field);
  } else if constexpr (std::is_same_v<T, Time>) {
    return to_millis(field);
  } else if constexpr (std::is_same_v<T, std::vector<int>>) {
    return json::array(field.begin(), field.end());
  } else {
    return json::value(field);
  }
}

template <class T>
void read_field(const json::value& value, T& field) {
  if constexpr (Optional<T>) {
    if (!value.is_null()) {
      read_field(value, field.emplace());
    }
  } else if constexpr (std::is_enum_v<T>) {
    field = enum_named<T>(value.as_string()).value();
  } else if constexpr (std::is_same_v<T, Time>) {
    field = from_millis(value.as_int64());
  } else if constexpr (std::is_same_v<T, std::vector<int>>) {
    for (const json::value& item : value.as_array()) {
      field.push_back(item.to_number<int>());
    }
  } else if constexpr (std::is_same_v<T, std::string>) {
    field = value.as_string();
  } else if constexpr (std::is_same_v<T, bool>) {
    field = value.as_bool();
  } else {
    field = value.to_number<T>();
  }
}

template <class T>
void write_fields(const T& from, json::object& object) {
  boost::mp11::mp_for_each<Fields<T>>([&](auto field) { object[field.name] = write_field(from.*field.pointer); });
}

template <class T>
T read_fields(const json::value& value, T into) {
  boost::mp11::mp_for_each<Fields<T>>([&](auto field) { read_field(value.at(field.name), into.*field.pointer); });
  return into;
}

template <class T>
json::object write(const T& what) {
  json::object object;
  if constexpr (std::is_same_v<T, Moved>) {
    object = serpentine::to_json(what.turn);
  } else if constexpr (std::is_same_v<T, Thrown>) {
    object = serpentine::to_json(what.offer);
  } else if constexpr (std::is_same_v<T, Created>) {
    object["format"] = kLogFormat;
    object["board"] = serpentine::to_json(what.settings.board);
    object["rules"] = serpentine::to_json(what.settings.rules);
    write_fields(what.settings, object);
  }
  object["type"] = T::kType;
  write_fields(what, object);
  return object;
}

template <class T>
T read(const json::value& value) {
  if constexpr (std::is_same_v<T, Moved>) {
    return read_fields(value, Moved{.turn = turn_from_json(value)});
  } else if constexpr (std::is_same_v<T, Thrown>) {
    return read_fields(value, Thrown{.offer = offer_from_json(value)});
  } else if constexpr (std::is_same_v<T, Created>) {
    if (value.at("format").to_number<int>() != kLogFormat) {
      throw std::runtime_error("this game was stored by a newer version of Serpentine");
    }
    const Settings settings{.board = board_from_json(value.at("board")), .rules = rules_from_json(value.at("rules"))};
    return read_fields(value, Created{.settings = read_fields(value, settings)});
  } else {
    return read_fields(value, T{});
  }
}

template <std::size_t Index = 0>
Happening read_any(std::string_view type, const json::value& value) {
  if constexpr (Index == std::variant_size_v<Happening>) {
    throw std::runtime_error("unknown stored event: " + std::string(type));
  } else {
    using Candidate = std::variant_alternative_t<Index, Happening>;
    return type == Candidate::kType ? Happening{read<Candidate>(value)} : read_any<Index + 1>(type, value);
  }
}

}  // namespace

json::object to_json(const Event& event) {
  json::object object = std::visit([](const auto& what) { return write(what); }, event.what);
  object["at"] = to_millis(event.at);
  return object;
}

std::string encode(const Event& event) {
  return json::serialize(to_json(event));
}

Event decode(std::string_view stored) {
  const json::value value = json::parse(stored);
  return {from_millis(value.at("at").as_int64()), read_any(value.at("type").as_string(), value)};
}

}  // namespace serpentine::table
