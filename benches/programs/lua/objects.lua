-- Classes as TypeScript and C# compile them: short-lived tables, methods and inheritance.
local Shape = {}
Shape.__index = Shape
function Shape:grown(by) return self.new(self.size + by) end

local Square = setmetatable({}, Shape)
Square.__index = Square
function Square.new(size) return setmetatable({size = size}, Square) end
function Square:area() return self.size * self.size end

local function tree(depth)
    return depth == 0 and {} or {tree(depth - 1), tree(depth - 1)}
end

local function count(node)
    return node[1] and 1 + count(node[1]) + count(node[2]) or 1
end

local sum = 0
for round = 1, 2000000 do
    sum = (sum + Square.new(round % 100):grown(1):area()) % 1000003
end
for _ = 1, 60 do sum = sum + count(tree(14)) end
print(sum)
