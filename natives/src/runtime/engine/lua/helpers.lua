-- What the game adds to Lua before Blizzard.j and the map's script.
local fire_variable_event = ...

_DEBUG = false

function __jarray(default)
    local function missing() return default end
    return setmetatable({}, {__index = missing})
end

function FourCC(code)
    local a, b, c, d = code:byte(1, 4)
    return ((a * 256 + b) * 256 + c) * 256 + d
end

function print(...)
    local parts = table.pack(...)
    for at = 1, parts.n do parts[at] = tostring(parts[at]) end
    DisplayTextToPlayer(GetLocalPlayer(), 0, 0, table.concat(parts, "    "))
end

function math.randomseed(seed)
    SetRandomSeed(seed // 1)
end

function math.random(low, high)
    if not low then return GetRandomReal(0.0, 1.0) end
    if not high then low, high = 1, low end
    return GetRandomInt(low // 1, high // 1)
end

-- The editor declares the reals of variable events here, and sets them as `globals.name`.
local values = {}
globals = setmetatable({}, {
    __index = values,
    __call = function(_, declare)
        declare(setmetatable({}, {__index = _ENV, __newindex = values}))
    end,
    __newindex = function(_, name, value)
        local old = values[name]
        values[name] = value
        if old ~= nil and old ~= value and type(value) == "number" then
            fire_variable_event(name, value)
        end
    end,
})
