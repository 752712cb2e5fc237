#pragma once

#include <stdexcept>
#include <variant>

#include <boost/describe/members.hpp>
#include <boost/json/value.hpp>
#include <boost/mp11/algorithm.hpp>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/base/time.hpp>

// Structs declared with BOOST_DESCRIBE_STRUCT, as the JSON that a log holds.
namespace serpentine {

template <class T>
using Fields = boost::describe::describe_members<T, boost::describe::mod_public>;

template <class T>
concept OptionalField = requires(T field) { field.has_value(); };

template <class T>
concept ListField = requires(T field) { field.emplace_back(); };

template <class T>
void write_fields(const T& from, boost::json::object& object);

template <class T>
T read_fields(const boost::json::value& value, T into);

template <class T>
boost::json::value write_field(const T& field) {
  if constexpr (OptionalField<T>) {
    return field ? write_field(*field) : boost::json::value(nullptr);
  } else if constexpr (std::is_enum_v<T>) {
    return name_of(field);
  } else if constexpr (std::is_same_v<T, Time>) {
    return to_millis(field);
  } else if constexpr (ListField<T>) {
    boost::json::array items;
    for (const auto& item : field) {
      items.push_back(write_field(item));
    }
    return items;
  } else if constexpr (boost::describe::has_describe_members<T>::value) {
    boost::json::object object;
    write_fields(field, object);
    return object;
  } else {
    return boost::json::value(field);
  }
}

template <class T>
void read_field(const boost::json::value& value, T& field) {
  if constexpr (OptionalField<T>) {
    if (!value.is_null()) {
      read_field(value, field.emplace());
    }
  } else if constexpr (std::is_enum_v<T>) {
    field = enum_named<T>(value.as_string()).value();
  } else if constexpr (std::is_same_v<T, Time>) {
    field = from_millis(value.as_int64());
  } else if constexpr (ListField<T>) {
    for (const boost::json::value& item : value.as_array()) {
      read_field(item, field.emplace_back());
    }
  } else if constexpr (boost::describe::has_describe_members<T>::value) {
    field = read_fields(value, std::move(field));
  } else if constexpr (std::is_same_v<T, std::string>) {
    field = value.as_string();
  } else if constexpr (std::is_same_v<T, bool>) {
    field = value.as_bool();
  } else {
    field = value.to_number<T>();
  }
}

template <class T>
void write_fields(const T& from, boost::json::object& object) {
  boost::mp11::mp_for_each<Fields<T>>([&](auto field) { object[field.name] = write_field(from.*field.pointer); });
}

template <class T>
T read_fields(const boost::json::value& value, T into) {
  boost::mp11::mp_for_each<Fields<T>>([&](auto field) { read_field(value.at(field.name), into.*field.pointer); });
  return into;
}

// The alternative whose kType is `type`, as `read.operator()<Kind>()` gives it.
template <class Variant, std::size_t Index = 0, class Read>
Variant read_tagged(std::string_view type, const Read& read) {
  if constexpr (Index == std::variant_size_v<Variant>) {
    throw std::runtime_error("unknown stored event: " + std::string(type));
  } else {
    using Kind = std::variant_alternative_t<Index, Variant>;
    return type == Kind::kType ? Variant{read.template operator()<Kind>()}
                               : read_tagged<Variant, Index + 1>(type, read);
  }
}

}  // namespace serpentine
