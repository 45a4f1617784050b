local function count(t) local n = 0 for _ in pairs(t) do n = n + 1 end return n end

-- Strings and numbers stay in a weak table.
local kept = {}
local values = setmetatable({{}, kept, "a" .. count({}), 4, x = function() return kept end}, {__mode = "v"})
collect()
print(values[1], values[2] == kept, values[3], values[4], values.x) --> nil true a0 4 nil

-- A weak key keeps its value, but not through that value itself.
local keys = setmetatable({}, {__mode = "k"})
local function link(key, length) for _ = 1, length do keys[key] = {} key = keys[key] end end
link(kept, 50)
link({}, 50)
callback(function() local loop = {} keys[loop] = {loop} end)
collect()
print(count(keys)) --> 50

-- Finalisers run once, last made first, and see the object as a weak key but not as a weak value.
local order, revived = {}
callback(function()
  for i = 1, 3 do
    local object = setmetatable({}, {__gc = function(it)
      order[#order + 1] = keys[it] .. tostring(values[i + 10])
      revived = it
    end})
    keys[object], values[i + 10] = i, object
  end
end)
collect()
print(table.concat(order, " "), keys[revived]) --> 3nil 2nil 1nil 1
revived = nil
collect()
print(#order, count(keys)) --> 3 50

-- A closure keeps its variable when the coroutine that had it is freed.
local read = coroutine.wrap(function() local secret = {7} coroutine.yield(function() return secret[1] end) end)()
collect()
for _ = 1, 10 do coroutine.create(print) end
print(read()) --> 7

-- Allocation alone collects, and a finaliser's error is raised where that happens.
setmetatable({}, {__gc = function() error("late", 0) end})
print(pcall(function() while true do local _ = {} end end)) --> false error in __gc metamethod (late)
