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

local function create_log(id, secret, events, deadline, code, members)
  current_epoch()
  if redis.call('EXISTS', 'sp:log:' .. id) == 1 then
    return 'exists'
  end
  if redis.call('HEXISTS', 'sp:codes', code) == 1 then
    return 'code_taken'
  end
  redis.call('HSET', 'sp:log:' .. id, 'secret', secret)
  push_events(id, events)
  set_listing(id, code, members)
  set_deadline(id, deadline)
  return 'created'
end

-- Has no fields if the user has no entry.
local function queue_entry(user)
  local next_line = lines(redis.call('HGET', 'sp:queue', user) or '')
  next_line()
  local entry = {}
  entry.id = next_line()
  entry.check_at = next_line()
  entry.ticket = next_line()
  return entry
end

local function set_queue_entry(user, entry)
  redis.call('HSET', 'sp:queue', user, table.concat({ user, entry.id, entry.check_at, entry.ticket, '' }, '\n'))
end
