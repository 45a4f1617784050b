-- Lists that grow and shrink, maps by string and by number, sorting and `pairs`.
local sum, seed, names = 0, 1, {}
for n = 1, 1000 do names[n] = "unit" .. n end
for _ = 1, 600 do
    local list, by_name, by_id = {}, {}, {}
    for n, name in ipairs(names) do
        seed = seed * 1103 % 65521
        table.insert(list, seed)
        by_name[name], by_id[seed] = seed, n
    end
    table.sort(list, function(a, b) return a > b end)
    for _, value in pairs(by_name) do sum = sum + by_id[value] end
    while #list > 500 do sum = sum + table.remove(list) end
    sum = sum % 1000003
end
print(sum)
