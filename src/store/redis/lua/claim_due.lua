#!lua flags=allow-oom
local now, limit, claimed_until, outage_gap = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3], tonumber(ARGV[4])
current_epoch()

local last_asked = tonumber(redis.call('HGET', 'sp:server', 'last_asked') or 0)
local clock_went_back = last_asked - now > outage_gap
if now - last_asked > outage_gap or clock_went_back then
  redis.call('HSET', 'sp:server', 'serving_since', ARGV[1])
end
if clock_went_back then
  -- Every deadline and claim is wrong now, so all of them fall due.
  redis.call('ZUNIONSTORE', 'sp:deadlines', 1, 'sp:deadlines', 'WEIGHTS', 0)
  redis.pcall('XGROUP', 'SETID', 'sp:closed', 'archivers', '0')
end
if now > last_asked or clock_went_back then
  redis.call('HSET', 'sp:server', 'last_asked', ARGV[1])
end

local due = redis.call('ZRANGE', 'sp:deadlines', '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, limit)
-- Games that lost players with a node wait in a set of their own, where no append can overwrite the wake-up.
for _, id in ipairs(redis.call('SPOP', 'sp:woken', limit - #due)) do
  if redis.call('ZSCORE', 'sp:deadlines', id) then
    due[#due + 1] = id
  end
end
for _, id in ipairs(due) do
  set_deadline(id, claimed_until)
end
return { tonumber(redis.call('HGET', 'sp:server', 'serving_since')), due }
