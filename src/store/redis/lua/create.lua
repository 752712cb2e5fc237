#!lua
local id, secret, events, deadline, code, members = unpack(ARGV)
local epoch = current_epoch()

if redis.call('EXISTS', 'sp:log:' .. id) == 1 then
  return 'exists'
end
if redis.call('HEXISTS', 'sp:codes', code) == 1 then
  return 'code_taken'
end
redis.call('HSET', 'sp:log:' .. id, 'secret', secret, 'epoch', epoch)
push_events(id, events)
set_listing(id, code, members)
set_deadline(id, deadline)
return 'created'
