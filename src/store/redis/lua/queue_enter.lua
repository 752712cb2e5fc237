#!lua
local user, id, check_at, ticket, now, public_player = unpack(ARGV)
local old = queue_entry(user)
local reserved = old.ticket == '' and tonumber(old.check_at) > tonumber(now)

if redis.call('EXISTS', 'sp:member:' .. public_player) == 1 or (reserved and old.id ~= id) then
  return 0
end
set_queue_entry(user, { id = id, check_at = check_at, ticket = ticket })
return 1
