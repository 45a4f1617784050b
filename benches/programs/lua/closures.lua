-- Callbacks that capture locals, varargs, `pcall` and coroutines.
local function counter(step)
    local count = 0
    return function() count = count + step return count end
end

local function total(...)
    local sum = 0
    for at = 1, select("#", ...) do sum = sum + select(at, ...) end
    return sum
end

local sum = 0
local numbers = coroutine.wrap(function()
    for n = 1, math.maxinteger do coroutine.yield(n % 7) end
end)
for _ = 1, 1000000 do
    local next_count = counter(numbers())
    local _, value = pcall(total, next_count(), next_count(), 1)
    sum = (sum + value) % 1000003
end
print(sum)
