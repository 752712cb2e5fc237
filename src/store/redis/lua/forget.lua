#!lua flags=allow-oom
-- Runs when Redis is full too, since it is what makes room.
local id, entry, tombstone_seconds = unpack(ARGV)
redis.call('XACK', 'sp:closed', 'archivers', entry)
redis.call('XDEL', 'sp:closed', entry)
redis.call('DEL', 'sp:events:' .. id)
set_deadline(id, '')
set_listing(id, '', '')
redis.call('EXPIRE', 'sp:log:' .. id, tombstone_seconds)
return 1
