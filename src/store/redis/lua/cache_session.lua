#!lua
local token_hash, session, user, name, seconds, changes_seen = unpack(ARGV)

-- The user has changed since the look-up began, so what it found may be out of date.
if tonumber(redis.call('GET', 'sp:last-change:' .. user) or 0) > tonumber(changes_seen) then
  return 0
end
-- An empty value marks a session as ended, and a look-up that began before then must not bring it back.
if redis.call('GET', 'sp:session:' .. token_hash) ~= '' then
  redis.call('SET', 'sp:session:' .. token_hash, session, 'EX', seconds)
  redis.call('SADD', 'sp:sessions-of:' .. user, token_hash)
  redis.call('EXPIRE', 'sp:sessions-of:' .. user, seconds)
end
redis.call('SET', 'sp:name:' .. user, name, 'EX', seconds)
return 1
