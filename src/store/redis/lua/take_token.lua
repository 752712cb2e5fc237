#!lua
-- A bucket is kept as the time at which it will be full again. A negative cost gives tokens back.
local key = 'sp:rate:' .. ARGV[1]
local burst, interval, now, cost = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])

local full_at = math.max(tonumber(redis.call('GET', key) or 0), now) + interval * cost
local wait = full_at - now - interval * burst
if wait > 0 and cost > 0 then
  return wait
end
redis.call('SET', key, string.format('%d', full_at), 'PX', math.max(full_at - now, 1))
return 0
