#include <array>

#include <arpa/inet.h>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <ifaddrs.h>
#include <net/if.h>

#include <serpentine/cli/addresses.hpp>

namespace serpentine {

std::vector<std::string> reachable_urls(const std::string& url) {
  const auto bound = boost::urls::parse_uri(url);
  if (!bound || bound->host() != "0.0.0.0") {
    return {url};
  }
  const auto with_host = [&](const char* host) {
    return std::string(boost::urls::url(*bound).set_host(host).buffer());
  };
  std::vector<std::string> urls{with_host("127.0.0.1")};
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) {
    return urls;
  }
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    const bool outward = (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (outward && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
      std::array<char, INET_ADDRSTRLEN> text{};
      inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
      urls.push_back(with_host(text.data()));
    }
  }
  freeifaddrs(interfaces);
  return urls;
}

}  // namespace serpentine
