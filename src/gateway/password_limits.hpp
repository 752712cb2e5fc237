#pragma once

#include <serpentine/gateway/api_routes.hpp>

// Bounds guessing, and the work of hashing. Whoever shows a session, a known device or the recovery code is counted
// apart from strangers, so that nothing a stranger sends can keep an account's owner out.
// Each of these runs the attempt if the limits allow.
namespace serpentine::gateway {

Task<Reply> limit_registration(ApiCall& call, Task<Reply> attempt);
Task<Reply> limit_sign_in(ApiCall& call, Task<Reply> attempt);
Task<Reply> limit_recovery(ApiCall& call, Task<Reply> attempt);

// For a caller who is signed in, and gives their password again.
Task<Reply> limit_confirmation(ApiCall& call, Task<Reply> attempt);

}  // namespace serpentine::gateway
