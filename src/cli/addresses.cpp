#include <array>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <serpentine/cli/addresses.hpp>

namespace serpentine {

std::vector<std::string> reachable_urls(const std::string& url) {
  constexpr std::string_view kEveryAddress = "//0.0.0.0:";
  const auto start = url.find(kEveryAddress);
  if (start == std::string::npos) {
    return {url};
  }
  const auto with_host = [&](const std::string& host) {
    return std::string(url).replace(start, kEveryAddress.size(), "//" + host + ":");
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
