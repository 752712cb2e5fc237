#pragma once

#include <optional>
#include <string_view>

#include <serpentine/store/live_log.hpp>

// Users share notifications and presence with logs, under names that no log can have.
namespace serpentine::store {

constexpr char kUserChannelMark = '@';

inline LogId channel_of_user(const UserId& user) {
  return kUserChannelMark + user;
}

// Nothing for a log's channel.
inline std::optional<UserId> user_of_channel(std::string_view channel) {
  return channel.starts_with(kUserChannelMark) ? std::optional(UserId(channel.substr(1))) : std::nullopt;
}

}  // namespace serpentine::store
