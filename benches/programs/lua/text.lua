-- Joining, formatting and patterns.
local sum = 0
for round = 1, 3000 do
    local words = {}
    for n = 1, 100 do words[n] = ("%s%d=%d"):format("key", n, round * n % 977) end
    local line = table.concat(words, ",")
    for key, value in line:gmatch("(%w+)=(%d+)") do sum = sum + #(key .. value) + tonumber(value) end
    local shouted, count = line:gsub("%a", string.upper)
    sum = (sum + count + shouted:find("KEY50", 1, true) + shouted:sub(-3):byte()) % 1000003
end
print(sum)
