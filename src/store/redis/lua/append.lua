#!lua
-- With no flags above, Redis refuses the whole script when it is out of memory, and never stops it half-way.
local id, epoch, version, events, deadline, closes, sender, code, members = unpack(ARGV)

if epoch ~= current_epoch() or version == '0' or redis.call('LLEN', 'sp:events:' .. id) ~= tonumber(version) then
  return 0
end
redis.call('HSET', 'sp:log:' .. id, 'epoch', epoch)
push_events(id, events)
set_deadline(id, deadline)
if code then
  set_listing(id, code, members)
end
if closes == '1' then
  redis.call('XADD', 'sp:closed', '*', 'id', id)
end
if events ~= '' then
  redis.call('PUBLISH', 'sp:log:' .. id, 'appended\n' .. sender .. '\n' .. epoch .. '\n' .. version .. '\n' .. events)
end
return 1
