#!lua
-- A bucket is kept as the time at which it will be full again, and that of its last use. A negative cost gives tokens
-- back.
local key = 'sp:bucket:' .. ARGV[1]
local burst, interval, now, cost = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local clock_tolerance = 1000

local function keep(full_at)
  redis.call('SET', key, string.format('%d %d', full_at, now), 'PX', math.max(full_at - now, 1))
end

local full_at, used_at = string.match(redis.call('GET', key) or '0 0', '(%S+) (%S+)')
full_at, used_at = tonumber(full_at), tonumber(used_at)
-- When the clock has been set back, the bucket holds what it held.
if used_at - now > clock_tolerance then
  full_at = full_at - (used_at - now)
  keep(full_at)
else
  -- Nodes' calls overtake each other, and a late one must not find the bucket emptier than it is.
  now = math.max(now, used_at)
end

full_at = math.max(full_at, now) + interval * cost
local wait = full_at - now - interval * burst
if wait > 0 and cost > 0 then
  return wait
end
keep(full_at)
return 0
