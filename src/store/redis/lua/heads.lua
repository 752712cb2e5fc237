#!lua flags=no-writes
local versions = {}
for index, id in ipairs(ARGV) do
  versions[index] = redis.call('LLEN', 'sp:events:' .. id)
end
return { current_epoch(), versions }
