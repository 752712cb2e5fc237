#include "web_socket.hpp"

#include <utility>

namespace load {

void WebSocket::connect(const std::string& token) {
  disconnect();
  const Target& target = network_.any_target();
  open(target);
  write(head_of({.path = "/socket", .token = token}, target) +
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: c2VycGVudGluZS1sb2FkIQ==\r\n\r\n");
}

void WebSocket::disconnect() {
  close();
  upgraded_ = false;
  fragments_.clear();
}

void WebSocket::on_lost() {
  const bool was_upgraded = upgraded_;
  disconnect();
  if (was_upgraded) {
    on_closed();
  } else {
    on_refused({});
  }
}

std::size_t WebSocket::read_upgrade(std::string_view bytes) {
  const std::optional<Reply> reply = Reply::read(bytes);
  if (!reply) {
    return 0;
  }
  if (reply->status == 101) {
    upgraded_ = true;
    on_upgraded();
  } else {
    disconnect();
    on_refused(*reply);
  }
  return reply->length;
}

std::size_t WebSocket::on_bytes(std::string_view bytes) {
  if (!upgraded_) {
    return read_upgrade(bytes);
  }
  if (bytes.size() < 2) {
    return 0;
  }
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  std::size_t length = byte(1) & 0x7F;
  const std::size_t header = length < 126 ? 2 : length == 126 ? 4 : 10;
  if (bytes.size() < header) {
    return 0;
  }
  if (header > 2) {
    length = 0;
    for (std::size_t index = 2; index < header; ++index) {
      length = length << 8 | byte(index);
    }
  }
  if (bytes.size() - header < length) {
    return 0;
  }
  on_frame(byte(0) & 0x0F, (byte(0) & 0x80) != 0, bytes.substr(header, length));
  return header + length;
}

void WebSocket::on_frame(int opcode, bool is_final, std::string_view payload) {
  if (opcode == kText && is_final) {
    on_message(payload);
  } else if (opcode == kText || opcode == kContinuation) {
    fragments_ += payload;
    if (is_final) {
      on_message(std::exchange(fragments_, {}));
    }
  } else if (opcode == kPing) {
    send_frame(kPong, payload);
  } else if (opcode != kPong) {
    on_lost();
  }
}

void WebSocket::send_frame(Opcode opcode, std::string_view payload) {
  if (!upgraded_) {
    return;
  }
  static std::string frame;
  frame = static_cast<char>(0x80 | opcode);
  frame += static_cast<char>(0x80 | std::min<std::size_t>(payload.size(), 126));
  if (payload.size() >= 126) {
    frame += static_cast<char>(payload.size() >> 8);
    frame += static_cast<char>(payload.size());
  }
  const auto mask = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(network_.random()));
  frame.append(mask.data(), mask.size());
  for (std::size_t index = 0; index < payload.size(); ++index) {
    frame += static_cast<char>(payload[index] ^ mask[index % mask.size()]);
  }
  write(frame);
}

}  // namespace load
