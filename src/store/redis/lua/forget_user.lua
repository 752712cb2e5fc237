#!lua flags=allow-oom
local user, longest_look_up = unpack(ARGV)

redis.call('SET', 'sp:last-change:' .. user, redis.call('INCR', 'sp:user-changes'), 'PX', longest_look_up)
for _, token_hash in ipairs(redis.call('SMEMBERS', 'sp:sessions-of:' .. user)) do
  -- The mark of an ended session stays.
  if redis.call('GET', 'sp:session:' .. token_hash) ~= '' then
    redis.call('DEL', 'sp:session:' .. token_hash)
  end
end
return redis.call('DEL', 'sp:sessions-of:' .. user, 'sp:name:' .. user)
