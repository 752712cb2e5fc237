#!lua flags=no-writes
local id, first, last = unpack(ARGV)
local log = redis.call('HMGET', 'sp:log:' .. id, 'secret', 'epoch')

return {
  current_epoch(),
  redis.call('LLEN', 'sp:events:' .. id),
  log[1],
  log[2],
  redis.call('LRANGE', 'sp:events:' .. id, first, last),
}
