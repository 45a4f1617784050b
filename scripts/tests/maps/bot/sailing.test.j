// The empty map has no water, so the ship borrows a strait between two of a mission's islands.

function test_a_ship_ferries_the_army_in_two_trips takes nothing returns nothing
    local unit array archer
    local integer i = 0
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotSetStrong(true)
    call BotDismissAll()
    loop
        exitwhen i == 12
        set archer[i] = CreateUnit(BotPlayer(), 'earc', -300, -1200, 0)
        set i = i + 1
    endloop
    call BotFerry(CreateUnit(BotPlayer(), 'etrs', 0, 800, 0), -300, -500, -1900, 900)
    loop
        exitwhen i == 0
        set i = i - 1
        call TestAssert(IsUnitInRangeXY(archer[i], -1900, 900, 700), "an archer is not on the island")
    endloop
endfunction
