-- scripts/check-windows plays this on two systems, and compares them. It uses what a system's own
-- library could answer otherwise, and keeps an error, which names this file.
function main()
    local body, angle, seen = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), 0, {}
    TimerStart(CreateTimer(), 1.7, true, function()
        angle = angle + math.random() ^ 0.37 + math.exp(-angle) + math.log(angle + 2, 10)
        IssuePointOrder(body, "move", 900 * math.cos(angle), 900 * math.sin(angle))
        seen[tostring(angle)] = select(2, pcall(function() return seen.missing.field end))
        print(("%g %a %.7f é"):format(angle, angle, math.atan(GetUnitY(body), GetUnitX(body))), next(seen))
    end)
end
