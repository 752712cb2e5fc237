#!lua flags=allow-oom
-- Entries are taken over by how long they have been pending, so all nodes can share one consumer's name.
local limit, claim_time = tonumber(ARGV[1]), ARGV[2]
current_epoch()
local claimed = {}

local function add(entries)
  for _, entry in ipairs(entries) do
    claimed[#claimed + 1] = { entry[2][2], entry[1] }
  end
end

-- One call looks at only so many pending entries, so the next goes on from there.
local cursor = redis.call('HGET', 'sp:server', 'archive_cursor') or '0-0'
local lapsed = redis.call('XAUTOCLAIM', 'sp:closed', 'archivers', 'node', claim_time, cursor, 'COUNT', limit)
if lapsed[1] ~= cursor then
  redis.call('HSET', 'sp:server', 'archive_cursor', lapsed[1])
end
add(lapsed[2])

if #claimed < limit then
  local fresh = redis.call('XREADGROUP', 'GROUP', 'archivers', 'node', 'COUNT', limit - #claimed, 'STREAMS', 'sp:closed', '>')
  add(fresh and fresh[1][2] or {})
end
return claimed
