#include <boost/describe/class.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/base/damaged_log.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/table/stored_fields.hpp>
#include <serpentine/tournament/event_json.hpp>

namespace serpentine::tournament {

BOOST_DESCRIBE_STRUCT(Settings, (),
                      (name, format, table_size, advance, rounds, turn_seconds, round_seconds, break_seconds, seeding,
                       is_public, starts_at))
BOOST_DESCRIBE_STRUCT(Created, (), (id, code, organiser, settings))
BOOST_DESCRIBE_STRUCT(Entered, (), (id, bot, bot_name))
BOOST_DESCRIBE_STRUCT(Left, (), (id, how))
BOOST_DESCRIBE_STRUCT(Started, (), (seeding))
BOOST_DESCRIBE_STRUCT(Seating, (), (game, entrants))
BOOST_DESCRIBE_STRUCT(Paired, (), (tables, bye))
BOOST_DESCRIBE_STRUCT(Result, (), (place, position, no_show, points, goes_on))
BOOST_DESCRIBE_STRUCT(Reported, (), (table, results))
BOOST_DESCRIBE_STRUCT(Paused, (), ())
BOOST_DESCRIBE_STRUCT(Resumed, (), ())
BOOST_DESCRIBE_STRUCT(Cancelled, (), (reason))
BOOST_DESCRIBE_STRUCT(Relayed, (), ())
BOOST_DESCRIBE_STRUCT(ClocksReset, (), ())
BOOST_DESCRIBE_STRUCT(Closed, (), ())

namespace {

namespace json = boost::json;

Created read_created(const json::value& value) {
  if (value.at("format").to_number<int>() != kLogFormat) {
    throw std::runtime_error("this tournament was stored by a newer version of Serpentine");
  }
  const Settings settings{.board = board_from_json(value.at("board")), .rules = rules_from_json(value.at("rules"))};
  return read_fields(value, Created{.settings = settings});
}

}  // namespace

std::string encode(const Event& event) {
  json::object object;
  const auto write = [&](const auto& what) {
    object["type"] = what.kType;
    write_fields(what, object);
  };
  std::visit(write, event.what);
  if (const auto* created = std::get_if<Created>(&event.what)) {
    object["format"] = kLogFormat;
    object["board"] = to_json(created->settings.board);
    object["rules"] = to_json(created->settings.rules);
  }
  object["at"] = to_millis(event.at);
  return json::serialize(object);
}

Event decode(std::string_view stored) {
  return reading_stored([&]() -> Event {
    const json::value value = json::parse(stored);
    const auto read = [&]<class Kind>() {
      if constexpr (std::is_same_v<Kind, Created>) {
        return read_created(value);
      } else {
        return read_fields(value, Kind{});
      }
    };
    return {from_millis(value.at("at").as_int64()), read_tagged<Happening>(value.at("type").as_string(), read)};
  });
}

State read_state(const std::vector<std::string>& stored) {
  std::vector<Event> events;
  std::ranges::transform(stored, std::back_inserter(events), decode);
  return fold(events);
}

}  // namespace serpentine::tournament
