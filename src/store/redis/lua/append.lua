#!lua
-- With no flags above, Redis refuses the whole script when it is out of memory, and never stops it half-way.
local id, epoch, version, events, deadline, closes, heading, code, members = unpack(ARGV)

if epoch ~= current_epoch() or version == '0' or redis.call('LLEN', 'sp:events:' .. id) ~= tonumber(version) then
  return 0
end
push_events(id, events)
set_deadline(id, deadline)
if code then
  set_listing(id, code, members)
end
if closes == '1' then
  redis.call('XADD', 'sp:closed', '*', 'id', id)
end
-- This goes out before any replica has the events, so those who get it wait for the replicas too.
if events ~= '' then
  redis.call('PUBLISH', 'sp:log:' .. id, heading .. epoch .. '\n' .. version .. '\n' .. events)
end
return 1
