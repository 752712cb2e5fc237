-- Put at the top of every script. Lists travel as one argument, with a newline after each item.

local function lines(text)
  return string.gmatch(text or '', '([^\n]*)\n')
end

local function current_epoch()
  return redis.call('HGET', 'sp:server', 'epoch') or error({ err = 'NOEPOCH the data has been flushed' })
end

local function set_deadline(id, deadline)
  if deadline == '' then
    redis.call('ZREM', 'sp:deadlines', id)
  else
    redis.call('ZADD', 'sp:deadlines', deadline, id)
  end
end

local function push_events(id, events)
  for event in lines(events) do
    redis.call('RPUSH', 'sp:events:' .. id, event)
  end
end

local function set_listing(id, code, members)
  local old = redis.call('HMGET', 'sp:log:' .. id, 'code', 'members')
  if old[1] and old[1] ~= '' then
    redis.call('HDEL', 'sp:codes', old[1])
  end
  for member in lines(old[2]) do
    redis.call('SREM', 'sp:member:' .. member, id)
  end
  if code ~= '' then
    redis.call('HSET', 'sp:codes', code, id)
  end
  for member in lines(members) do
    redis.call('SADD', 'sp:member:' .. member, id)
  end
  redis.call('HSET', 'sp:log:' .. id, 'code', code, 'members', members)
end
