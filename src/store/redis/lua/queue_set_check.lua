#!lua flags=allow-oom
local user, check_at = unpack(ARGV)
local entry = queue_entry(user)

if entry.id and entry.ticket ~= '' then
  entry.check_at = check_at
  set_queue_entry(user, entry)
end
return 1
