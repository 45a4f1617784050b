-- The order of string keys, as MirrorImaged (3.0.1) measured it.
local set, order = {}, {}
for key in ("a b c d e f g h one two three four five alpha beta gamma x1 x2 x10 Footman"):gmatch("%S+") do set[key] = true end
for key in pairs(set) do order[#order + 1] = key end
print(table.concat(order, " ")) --> three four one f e d c b a five x10 two Footman x2 x1 beta gamma h g alpha

print(io, debug, package, require, dofile, loadfile, string.dump, os.getenv) --> nil nil nil nil nil nil nil nil
print(load("\27Lua", "=x", "b")) --> nil attempt to load a binary chunk (mode is 't')
print(load("x = 'a", "=x")) --> nil x:1: unfinished string near <eof>
print(load("goto out", "=x")) --> nil x:1: no visible label 'out' for <goto> at line 1
print(pcall(coroutine.yield)) --> false attempt to yield across a C-call boundary

print(os.date("%#x", 0), os.date("%Y-%m-%d %X %j %a", 951782400 + 3661)) --> Thursday, January 01, 1970 2000-02-29 01:01:01 060 Tue
print(os.time({year = 1999, month = 14, day = 29, hour = 0}), os.date("*t", -1).year) --> 951782400 1969
print(pcall(os.date, "%F")) --> false bad argument #1 to 'os.date' (invalid conversion specifier '%F')

print(string.packsize("jnlT"), string.unpack(">i3s1", string.pack(">i3s1", -2, "ab"))) --> 20 -2 ab 7
print(utf8.char(228, 8364), utf8.len("\xff"), utf8.offset("a\u{20AC}b", 3), utf8.codepoint("\u{20AC}")) --> ä€ nil 5 8364
print(pcall(load("setmetatable({}, {__index = string}):len()", "=x"))) --> false x:1: calling 'len' on bad self (string expected, got table)
