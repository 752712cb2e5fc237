#!lua flags=allow-oom
-- Renews one holder's lease on its players' presence, and sweeps away some of what lapsed leases held.
local holder, lease, is_new = ARGV[1], tonumber(ARGV[2]), ARGV[3] == '1'
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local sweep_limit = 4000

-- A lease that was taken before the clock went back must not outlive its holder by that much.
for _, other in ipairs(redis.call('ZRANGE', 'sp:holders', now + lease + 1, '+inf', 'BYSCORE')) do
  redis.call('ZADD', 'sp:holders', now + lease, other)
end

-- When every lease has lapsed, it was probably Redis that was away. All get time to come back.
if redis.call('ZCOUNT', 'sp:holders', now, '+inf') == 0 then
  for _, other in ipairs(redis.call('ZRANGE', 'sp:holders', '(0', '+inf', 'BYSCORE')) do
    redis.call('ZADD', 'sp:holders', now + lease, other)
  end
end

if not is_new and tonumber(redis.call('ZSCORE', 'sp:holders', holder) or 0) == 0 then
  return 0
end
redis.call('ZADD', 'sp:holders', now + lease, holder)

local lapsed = redis.call('ZRANGE', 'sp:holders', '-inf', now, 'BYSCORE', 'LIMIT', 0, 1)[1]
if lapsed then
  -- Zero marks it as partly swept, so that it cannot be renewed.
  redis.call('ZADD', 'sp:holders', 0, lapsed)
  for _, entry in ipairs(redis.call('SPOP', 'sp:held:' .. lapsed, sweep_limit)) do
    local game, user = string.match(entry, '(%S+) (%S+)')
    redis.call('SREM', 'sp:present:' .. game, user .. ' ' .. lapsed)
    redis.call('SADD', 'sp:woken', game)
  end
  if redis.call('EXISTS', 'sp:held:' .. lapsed) == 0 then
    redis.call('ZREM', 'sp:holders', lapsed)
  end
end
return 1
