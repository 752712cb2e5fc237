#!lua
local id, event = unpack(ARGV)
if redis.call('EXISTS', 'sp:events:' .. id) == 1 then
  redis.call('LSET', 'sp:events:' .. id, 0, event)
end
return 1
