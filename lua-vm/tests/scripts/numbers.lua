-- Where the game's numbers differ from those of Lua on a PC. The reals are from MirrorImaged (3.0.1).
local function bits(x) return ("%08x"):format((("<i4"):unpack(("<f"):pack(x)))) end

print(math.maxinteger + 1, 0xFFFFFFFF, 1 << 31, 1 << 32, -1 >> 28) --> -2147483648 -1 -2147483648 0 15
print(2147483648, tonumber("-2147483648"), math.mininteger // -1) --> 2.147484e+09 -2147483648 -2147483648
print(0.1, 1e7, 100.0, -0.0, 1e-5, math.huge, math.pi) --> 0.1 1e+07 100.0 -0.0 1e-05 inf 3.141593
print(bits(0.1 * 0.1), bits(2 / 3), ("%.9g"):format(100 * 0.29)) --> 3c23d70a 3f2aaaab 28.9999981
print(0 / 0, bits(1 / 0), 8 / 0 == 0) --> 1.0 7f000000 true
print(7.2 % 0.1 == 0, 5.5 % 2, -5.5 % 2, 7.0 // 2) --> true 1.5 0.5 3.0
print(math.ceil(0.0), math.ceil(0), math.ceil(0.5), bits(math.floor(3e9))) --> 1 0 1 4f32d05e
print(("%.0f"):format(16777219 + 0.0), 16777219 == 16777220.0, 16777219 < 16777220.0) --> 16777220 false true
print(0x1.0000011p0 == 1, 0xA.8p0, 0x.1p4) --> true 10.5 1.0
print(("%a %a %A"):format(0.1, 1.0, -2.5)) --> 0xc.ccccdp-7 0x8p-3 -0XAP-2
print("10" + 1, "0x10" | 1, ({[2] = "whole"})[2.0]) --> 11.0 17 whole
print(pcall(function() local big = 3e9 return big | 0 end)) --> false test:15: number (local 'big') has no integer representation
