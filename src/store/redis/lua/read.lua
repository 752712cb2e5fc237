#!lua flags=no-writes
local id, first, last = unpack(ARGV)
return {
  current_epoch(),
  redis.call('LLEN', 'sp:events:' .. id),
  redis.call('HGET', 'sp:log:' .. id, 'secret'),
  redis.call('LRANGE', 'sp:events:' .. id, first, last),
}
