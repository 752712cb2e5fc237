#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>

#include <serpentine/base/url.hpp>
#include <serpentine/gateway/target.hpp>

namespace serpentine::gateway {

std::optional<Target> Target::parse(std::string_view text) {
  const std::string escaped = escape_bare_characters(text);
  const auto url = boost::urls::parse_origin_form(escaped);
  if (!url) {
    return std::nullopt;
  }
  Target target;
  target.path_ = std::string_view(url->encoded_path());
  target.query_ = std::string_view(url->encoded_query());
  return target;
}

std::optional<std::string> Target::parameter(std::string_view name) const {
  const boost::urls::params_encoded_view parameters = boost::urls::parse_query(query_).value();
  for (const boost::urls::param_pct_view& given : parameters) {
    if (given.key.decode() == name) {
      return given.value.decode();
    }
  }
  return std::nullopt;
}

}  // namespace serpentine::gateway
