#!lua flags=allow-oom
-- Starts a new epoch unless this is the very server, with the very history, that the last one belongs to.
local identity, fresh_epoch = ARGV[1], ARGV[2]

if redis.call('HGET', 'sp:server', 'identity') ~= identity then
  redis.call('HSET', 'sp:server', 'identity', identity, 'epoch', fresh_epoch)
end
-- Fails harmlessly when the group exists.
redis.pcall('XGROUP', 'CREATE', 'sp:closed', 'archivers', '0', 'MKSTREAM')
return 1
