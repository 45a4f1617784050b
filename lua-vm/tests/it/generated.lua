-- Makes programs from a seed, runs them, and prints each with all that it gave.
-- Numbers stay small integers, so that Lua with 64 bits and IEEE reals must print the same.
local seed = SEED
local function random(n)
  seed = (seed * 1103 + 12347) % 1000003
  return seed // 7 % n + 1
end
local function pick(list) return list[random(#list)] end
local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do list[#list + 1] = word end
  return list
end

-- In a template, $e is an expression, $n a number, $v a variable, $b a block, and so on.
local rules = {
  v = words "a b c up G t.x t[1] t[2] t.y _ENV.H",
  l = words [[0 1 2 3 7 -1 -5 40 nil true false "x" "" "abc" t obj]],
  k = words "0 1 2 3 4 5 8 9 17 33 -1 -3 100",
  n = {"$k", "$k", "i", "N($e)", "($n + $n)", "($n - $n)", "(N($n) * $k)", "($n // $n)", "($n % $n)",
    "($n & $n)", "($n | $n)", "($n ~ $n)", "~$n", "- $n", "#list", "($c and $n or $n)"},
  c = {"$v", "$n < $n", "$n <= $n", "$n > $n", "$n >= $n", "$e == $e", "$e ~= $e", "not $v",
    "($c and $c)", "($c or $c)", "not ($c)", "$s < $s", "obj <= $n", "$n > obj"},
  s = {"'hello world'", "'a,b;;c'", "'(x(y))z'", "' 12 ab '", "''", "'aaab'", "($n .. $s)",
    "($s):sub($k, $k)", "($s):upper()", "($s):rep($k % 3, '-')", "($s):reverse()", "(($s):gsub($P, $r))"},
  P = {"'$p'", "'$p$p'", "'^$p$p'", "'$p$p$p'", "'$p$'"},
  p = words [[a b . %a %d %s %W [a-e] [^l] [%a,] a* .- %a+ l? (.) (%a*) () %b() %f[%w] %1 ($p$p) .* [ %]],
  r = {"'<%0>'", "'%1%1'", "'%2'", "''", "{a = 1, l = false}", "string.upper", "function() end"},
  f = words "%d %5d %-5d| %05d %+d %.3d %x %#o %c %5s %-6.2s| %q %.2f %10.3e %g %%",
  e = {"$l", "$l", "$v", "$v", "$v", "$n", "$n", "($c)", "($e and $e)", "($e or $e)", "(not $e)", "$s",
    "($v .. $v .. $l)", "N($v + $n)", "#$v", "$v[$e]", "id($E)", "(id($E))", "select('#', $E)", "...",
    "{$E}", "{x = $e, [$k] = $e, $e}", "#{$E, $E}", "obj[$k]", "obj:method($E)", "obj($E)", "(obj + $e)",
    "($l .. obj .. $n)", "(function(a, ...) $b return $E end)($E)", "pcall(function(...) return $E end, $E)",
    "($s):find($P, $k)", "($s):match($P)", "($s):byte($k, $k)", "('$f'):format(N($n) % 90 + 33)",
    "select($k, $E)", "table.unpack(list, $k % 4, $k % 6)", "math.max($n, $n)", "math.type($e)",
    "tonumber($s, 16)", "table.concat(list, ',')", "rawequal($e, $e)", "utf8.len($s, $k)",
    "string.unpack('<i2z', string.pack('<i2z', $k, $s))"},
  E = {"$e", "$e", "$e, $e", "$e, $e, $e"},
  b = {"$S", "$S $S", "$S $S $S"},
  S = {"show($E);", "show($E);", "$v = keep($e);", "a = $c;", "b = $v or $l;", "$v, $v = $v, $l;", "$v, $v, $v = id($l, $v);",
    "local a, c = $E;", "local b = $e;", "t[i], i = $l, $k;", "obj[$k] = $e;", "if $c then $b end",
    "if $c then $b elseif $c then $b else $b end", "for i = $k % 3, $k % 4 do $b if $c then break end end",
    "for i = 3, 1, -2 do local c = i; later[#later + 1] = function() c = N(c) + 1 return c, a end; $b end",
    "do local n = 0 while n < 2 do n = n + 1 $b end end",
    "do local n = 0 repeat local b = n; n = n + 1; later[#later + 1] = function() return b end until b > 0 or $c end",
    "for i = 1, 2 do if $c then goto continue end do $b end ::continue:: end",
    "for k, v in pairs(sparse) do show(k, v) end", "for i, a in ipairs({$E}) do $S end",
    "for j = 1, $k % 12 do sparse[j * $k + $k] = j end", "sparse[$k] = nil; show(#sparse);",
    "table.insert(list, N($n));", "table.insert(list, $k, $k);", "show(table.remove(list, $k));",
    "table.sort(list, function(x, y) return x % 5 < y % 5 end); show(table.unpack(list));",
    "table.move(list, 1, #list // 2, 2);", "for a, b in ($s):gmatch($P) do show(a, b) end",
    "show(pcall(function(...) $b end));", "show(pcall(function(...) $b error($l) end));",
    "show(xpcall(function(...) $b return $E end, id, $E));", "pause($E);",
    "do local co = coroutine.create(function(...) $b show(pause($E)) $b end) for i = 1, 3 do show(coroutine.resume(co, $E)) end end"},
}

local function expand(template, depth)
  return (template:gsub("%$(%a)", function(rule)
    local list = rules[rule]
    return expand(depth > 5 and list[random(2)] or pick(list), depth + 1)
  end))
end

local PRELUDE = [[
local up, t, list, sparse, later = 1, {5, x = 2}, {3, 1, 2, 8, 6}, {}, {}
local function id(...) return ... end
local function N(x) return math.type(x) == "integer" and x % 97 or 1 end
local function keep(x) return type(x) == "string" and x:sub(1, 20) or math.type(x) and N(x) or x end
local function pause(...) if coroutine.isyieldable() then return coroutine.yield(...) end end
local obj = setmetatable({method = function(_, ...) return select("#", ...) end}, {
  __index = function(_, k) pause(k) return k end, __newindex = function(_, k, v) show(k, v) end,
  __call = function(_, ...) return ... end, __add = function() pause() return 4 end,
  __concat = function() pause() return "cat" end, __lt = function(x) pause() return x == 1 end})
local function try(f) show(pcall(f, 1, nil)) end
]]

local SLIPS = words [=[( ) { } [ ] [[ [= --[[ ' " , ; : :: . .. ... = @ 1e 0x end else until break goto return for in]=]

local function show(...)
  local shown = table.pack(...)
  for index = 1, shown.n do
    local value = shown[index]
    local is_object = type(value) == "table" or type(value) == "function"
    shown[index] = is_object and type(value) or ("%q"):format(tostring(value))
  end
  print(table.concat(shown, " "))
end

for _ = 1, COUNT do
  local source = ""
  for _ = 1, 4 do
    source = source .. expand("try(function(...) local a, b, c, i = $k, $l, 3, 2; $b end)\n", 1)
  end
  print(source)
  local globals = setmetatable({show = show, G = 6}, {__index = _G})
  local program, problem = load(PRELUDE .. source .. "for _, f in ipairs(later) do show(f()) end", "=p", "t", globals)
  show(problem)
  if program then program() end

  -- The same source with a slip in it, for the error of its syntax.
  local at = random(#source)
  show((select(2, load(source:sub(1, at) .. pick(SLIPS) .. source:sub(at + random(4)), "=p"))))
end
