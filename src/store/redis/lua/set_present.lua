#!lua flags=allow-oom
local holder, game, user, present = unpack(ARGV)
local change = present == '1' and 'SADD' or 'SREM'

-- A holder that has been swept away is listed again as lapsed, or these entries would never be.
redis.call('ZADD', 'sp:holders', 'NX', 0, holder)
redis.call(change, 'sp:present:' .. game, user .. ' ' .. holder)
redis.call(change, 'sp:held:' .. holder, game .. ' ' .. user)
return 1
