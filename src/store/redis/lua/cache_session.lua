#!lua
local token_hash, session, user, name, seconds = unpack(ARGV)

-- An empty value marks a session as ended, and a look-up that began before then must not bring it back.
if redis.call('GET', 'sp:session:' .. token_hash) ~= '' then
  redis.call('SET', 'sp:session:' .. token_hash, session, 'EX', seconds)
  redis.call('SADD', 'sp:sessions-of:' .. user, token_hash)
  redis.call('EXPIRE', 'sp:sessions-of:' .. user, seconds)
end
redis.call('SET', 'sp:name:' .. user, name, 'EX', seconds)
return 1
