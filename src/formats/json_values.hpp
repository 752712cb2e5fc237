#pragma once

#include <optional>
#include <vector>

#include <boost/json/value.hpp>

namespace serpentine {

template <typename Value>
boost::json::value or_null(const std::optional<Value>& value) {
  return value ? boost::json::value(*value) : boost::json::value(nullptr);
}

template <typename Element>
boost::json::array array_of(const std::vector<Element>& elements) {
  return boost::json::array(elements.begin(), elements.end());
}

template <typename Element, typename Write>
boost::json::array array_of(const std::vector<Element>& elements, const Write& write) {
  boost::json::array array;
  array.reserve(elements.size());
  for (const Element& element : elements) {
    array.emplace_back(write(element));
  }
  return array;
}

}  // namespace serpentine
