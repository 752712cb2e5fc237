#pragma once

#include <string>
#include <vector>

namespace serpentine {

// What to type in a browser to reach a server bound to `url`. For 0.0.0.0 that is loopback, then each of this
// machine's network addresses; otherwise just `url`.
std::vector<std::string> reachable_urls(const std::string& url);

}  // namespace serpentine
