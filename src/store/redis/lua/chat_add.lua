#!lua
local conversation, line, kept, now, life = unpack(ARGV)
local key = 'sp:chat:' .. conversation

redis.call('RPUSH', key, line)
redis.call('LTRIM', key, -tonumber(kept), -1)
redis.call('PEXPIRE', key, life)

-- A line keeps everyone's earlier ones alive, so each author must be able to find the conversation for as long.
local seen = {}
for _, stored in ipairs(redis.call('LRANGE', key, 0, -1)) do
  local index = 'sp:chats-of:' .. lines(stored)()
  if not seen[index] then
    seen[index] = true
    redis.call('ZREMRANGEBYSCORE', index, '-inf', now)
    redis.call('ZADD', index, string.format('%d', now + life), conversation)
    redis.call('PEXPIRE', index, math.max(tonumber(life), redis.call('PTTL', index)))
  end
end
return 1
