#!lua
-- The arguments are those of create, and then each user and the id of their entry.
local first_user = 7

for index = first_user, #ARGV, 2 do
  if queue_entry(ARGV[index]).id ~= ARGV[index + 1] then
    return 0
  end
end
if create_log(unpack(ARGV)) ~= 'created' then
  return 0
end
for index = first_user, #ARGV, 2 do
  redis.call('HDEL', 'sp:queue', ARGV[index])
end
return 1
