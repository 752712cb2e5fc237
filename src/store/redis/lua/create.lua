#!lua
return create_log(unpack(ARGV))
