#!lua
local user, old_id, id, check_at, ticket = unpack(ARGV)

if queue_entry(user).id == old_id then
  set_queue_entry(user, { id = id, check_at = check_at, ticket = ticket })
end
return 1
