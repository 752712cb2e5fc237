#pragma once

#include <cstddef>

#include <serpentine/store/rate_limiter.hpp>

// docs/operations.md states these for operators; keep the two in step.
namespace serpentine::gateway::limits {

using namespace std::chrono_literals;

constexpr std::size_t kHeaderBytes = 16UZ * 1024;
constexpr std::size_t kBodyBytes = 256UZ * 1024;
constexpr std::size_t kFrameBytes = 4UZ * 1024;
constexpr std::size_t kRequestIdCharacters = 64;

constexpr std::size_t kSendQueueBytes = 1024UZ * 1024;
constexpr std::size_t kSendQueueMessages = 1024;
constexpr int kKernelSendBufferBytes = 64 * 1024;

constexpr Millis kRequestTime = 10s;  // From a request's first byte to its last.
constexpr Millis kResponseTime = 30s;
constexpr Millis kIdleConnectionTime = 60s;
constexpr Millis kSilentSocketTime = 20s;  // A ping goes out kUnacknowledgedTime before the end.
constexpr Millis kUnacknowledgedTime = 6s;
constexpr Millis kHeartbeatInterval = 10s;
constexpr Millis kDrainTime = 5s;

constexpr int kSocketsPerUser = 16;
constexpr int kSocketsPerAddress = 512;
constexpr int kConnectionsPerAddress = 1024;
constexpr std::size_t kGamesPerSocket = 256;

// Those by address leave room for a few classes of 35 that arrive together from behind one router.
constexpr store::Rate kRequestsByAddress{2000, 10ms};
constexpr store::Rate kRequestsByUser{150, 200ms};
constexpr store::Rate kGuestsByAddress{200, 3s};
constexpr store::Rate kRoomsByAddress{200, 1s};
constexpr store::Rate kRoomsByUser{40, 10s};
constexpr store::Rate kRecordsByAddress{300, 50ms};
constexpr store::Rate kSavesByAddress{400, 1s};
constexpr store::Rate kWrongCodesByAddress{120, 6s};
constexpr store::Rate kWrongCodesByUser{15, 20s};
constexpr store::Rate kPasswordsByAddress{150, 2s};
constexpr store::Rate kGuessesFromOneAddress{10, 60s};
constexpr store::Rate kGuessesFromAnywhere{100, 30s};
constexpr store::Rate kExportsByAddress{100, 10s};
constexpr store::Rate kExportsByUser{5, 60s};
constexpr store::Rate kTicketsByUser{40, 2s};
constexpr store::Rate kMessagesByAddress{600, 20ms};
constexpr store::Rate kMessagesByUser{8, 2s};
constexpr store::Rate kApproachesByAddress{2000, 500ms};
constexpr store::Rate kApproachesByUser{40, 15s};
constexpr store::Rate kReportsByAddress{100, 30s};
constexpr store::Rate kReportsByUser{10, 60s};
constexpr store::Rate kFramesByAddress{5000, 2ms};
constexpr store::Rate kFramesByUser{400, 25ms};

}  // namespace serpentine::gateway::limits
