#!lua flags=allow-oom
local conversation, author = unpack(ARGV)
local key = 'sp:chat:' .. conversation

for _, stored in ipairs(redis.call('LRANGE', key, 0, -1)) do
  if lines(stored)() == author then
    redis.call('LREM', key, 1, stored)
  end
end
return redis.call('ZREM', 'sp:chats-of:' .. author, conversation)
