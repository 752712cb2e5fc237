#include <array>
#include <stdexcept>

#include <boost/describe/class.hpp>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/base/damaged_log.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/table/stored_fields.hpp>

namespace serpentine::table {

// The stored fields. A created event's settings, a throw's offer and a move's turn are written beside these, not
// nested.
BOOST_DESCRIBE_STRUCT(Settings, (), (capacity, turn_seconds, hold_seconds, rated, is_public, matched, start_millis))
BOOST_DESCRIBE_STRUCT(Fixture, (), (tournament, round, limit_seconds))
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
BOOST_DESCRIBE_STRUCT(Directed, (), (pause_changes))
BOOST_DESCRIBE_STRUCT(Ended, (), (reason, ranks))

namespace {

namespace json = boost::json;

template <class T>
json::object write(const T& what) {
  constexpr std::size_t kRoomForKeys = 8;
  json::object object(std::is_same_v<T, Moved> ? 0 : kRoomForKeys);
  if constexpr (std::is_same_v<T, Moved>) {
    object = serpentine::to_json(what.turn);
  } else if constexpr (std::is_same_v<T, Thrown>) {
    object = serpentine::to_json(what.offer);
  } else if constexpr (std::is_same_v<T, Created>) {
    object["format"] = kLogFormat;
    object["board"] = serpentine::to_json(what.settings.board);
    object["rules"] = serpentine::to_json(what.settings.rules);
    write_fields(what.settings, object);
    if (what.settings.fixture) {
      object["fixture"] = write_field(*what.settings.fixture);
    }
    if (what.settings.board_author) {
      object["board_author"] = *what.settings.board_author;
    }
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
    Settings settings{.board = board_from_json(value.at("board")), .rules = rules_from_json(value.at("rules"))};
    if (const json::value* fixture = value.as_object().if_contains("fixture")) {
      read_field(*fixture, settings.fixture);
    }
    if (const json::value* author = value.as_object().if_contains("board_author")) {
      read_field(*author, settings.board_author);
    }
    return read_fields(value, Created{.settings = read_fields(value, settings)});
  } else {
    return read_fields(value, T{});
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
  return reading_stored([&]() -> Event {
    // A move fits, and so is parsed without the heap.
    std::array<unsigned char, 2048> room;
    json::monotonic_resource memory(room.data(), room.size());
    const json::value value = json::parse(stored, &memory);
    const auto read_kind = [&]<class Kind>() { return read<Kind>(value); };
    return {from_millis(value.at("at").as_int64()), read_tagged<Happening>(value.at("type").as_string(), read_kind)};
  });
}

}  // namespace serpentine::table
