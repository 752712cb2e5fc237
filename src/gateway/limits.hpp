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
constexpr std::size_t kVisitCharacters = 64;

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
constexpr int kSocketsPerAddress = 4096;              // A pupil may have two tabs open.
constexpr std::size_t kConnectionsPerAddress = 8192;  // Of HTTP, of which a browser keeps six.
constexpr std::size_t kConnectionsPerAddressWhenFull = 256;
constexpr std::size_t kGamesPerSocket = 256;
constexpr std::size_t kViewsPerSocket = 32;  // Of tournaments.

// Those by address leave room for 1,000 pupils who arrive together from behind one router. Each goes with one by user
// or page, which is small enough beside it that no one client can use it up.
constexpr store::Rate kShareOfConnection{10, 60s};
constexpr store::Rate kStrangersRequestsByAddress{5000, 2ms};
constexpr store::Rate kOpenRequestsByUser{300, 50ms};
constexpr store::Rate kRequestsByUser{150, 200ms};
constexpr store::Rate kGuestsByAddress{2000, 3s};
constexpr store::Rate kGuestsByUser{10, 30s};
constexpr store::Rate kRoomsByAddress{2000, 250ms};
constexpr store::Rate kRoomsByUser{40, 10s};
constexpr store::Rate kRecordsByAddress{5000, 10ms};
constexpr store::Rate kRecordsByUser{300, 50ms};
constexpr store::Rate kSavesByAddress{2000, 1s};
constexpr store::Rate kSavesByUser{150, 5s};
constexpr store::Rate kWrongCodesByAddress{600, 6s};
constexpr store::Rate kWrongCodesByUser{15, 20s};
constexpr store::Rate kRenamesByUser{20, 30s};
constexpr store::Rate kMergesByUser{20, 30s};
constexpr store::Rate kExportsByAddress{1000, 10s};
constexpr store::Rate kExportsByUser{5, 60s};
constexpr store::Rate kTicketsByUser{40, 2s};
constexpr store::Rate kMessagesByAddress{3000, 5ms};
constexpr store::Rate kMessagesByUser{8, 2s};
constexpr store::Rate kApproachesByAddress{10000, 250ms};
constexpr store::Rate kApproachesByUser{40, 15s};
constexpr store::Rate kReportsByAddress{1000, 15s};
constexpr store::Rate kReportsByUser{10, 60s};
constexpr store::Rate kStrangersFramesByAddress{10000, 1ms};
constexpr store::Rate kFramesByUser{400, 25ms};

}  // namespace serpentine::gateway::limits
