#!lua flags=allow-oom
-- Removes every trace of the logs that an interrupted `migrate` copied. If Redis holds any other, it removes nothing.
local copied = {}
for id in lines(ARGV[1]) do
  copied[id] = true
end

-- A log has a deadline until it is closed.
local held = redis.call('ZRANGE', 'sp:deadlines', 0, -1)
for _, entry in ipairs(redis.call('XRANGE', 'sp:closed', '-', '+')) do
  held[#held + 1] = entry[2][2]
end
for _, id in ipairs(held) do
  if not copied[id] then
    return 0
  end
end

redis.call('XTRIM', 'sp:closed', 'MAXLEN', 0)
for id in lines(ARGV[1]) do
  set_deadline(id, '')
  set_listing(id, '', '')
  redis.call('DEL', 'sp:log:' .. id, 'sp:events:' .. id)
end
return 1
