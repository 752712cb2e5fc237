#!lua flags=allow-oom
local user, id = unpack(ARGV)

return queue_entry(user).id == id and redis.call('HDEL', 'sp:queue', user) or 0
