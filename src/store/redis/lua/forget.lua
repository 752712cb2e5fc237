#!lua flags=allow-oom
-- Runs when Redis is full too, since it is what makes room.
local id, receipt, tombstone_seconds = unpack(ARGV)
local next_line = lines(receipt)
local epoch, entry = next_line(), next_line()

-- After a failover the log may no longer be what was archived. Its entry will be claimed again.
if epoch ~= current_epoch() then
  return 0
end
redis.call('XACK', 'sp:closed', 'archivers', entry)
redis.call('XDEL', 'sp:closed', entry)
redis.call('DEL', 'sp:events:' .. id)
set_deadline(id, '')
set_listing(id, '', '')
redis.call('EXPIRE', 'sp:log:' .. id, tombstone_seconds)
return 1
