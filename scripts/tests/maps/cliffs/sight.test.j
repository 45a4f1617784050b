// Cliffs block sight from below, and only from below.

function Level takes real x, real y returns integer
    return GetTerrainCliffLevel(x, y)
endfunction

function Scout takes integer owner, integer kind, real x, real y returns nothing
    local unit u = CreateUnit(Player(owner), kind, x, y, 0)
    call SetUnitX(u, x)
    call SetUnitY(u, y)
endfunction

function Fell takes nothing returns nothing
    call KillDestructable(GetEnumDestructable())
endfunction

// Whether the four corners of the tile at a point are on one level.
function IsFlat takes real x, real y, integer level returns boolean
    return Level(x - 64, y - 64) == level and Level(x + 64, y - 64) == level and Level(x - 64, y + 64) == level and Level(x + 64, y + 64) == level
endfunction

function test_a_cliff_hides_its_top_from_the_ground_below takes nothing returns nothing
    local real x = -4032
    local real y = -4032
    local integer low
    // Finds a tile with higher ground two tiles to its east.
    loop
        set low = Level(x - 64, y - 64)
        exitwhen IsFlat(x, y, low) and IsFlat(x + 256, y, low + 1)
        set x = x + 128
        if x > 4032 then
            set x = -4032
            set y = y + 128
            call TestAssert(y < 4032, "the map has a cliff")
            call TriggerSleepAction(0)
        endif
    endloop
    call EnumDestructablesInRect(Rect(x - 512, y - 512, x + 768, y + 512), null, function Fell)
    call Scout(8, 'hpea', x, y)
    call Scout(9, 'hpea', x + 256, y)
    call Scout(10, 'hgyr', x, y)
    call TestAssert(IsVisibleToPlayer(x + 128, y, Player(8)), "its face from below")
    call TestAssert(IsMaskedToPlayer(x + 256, y, Player(8)), "its top from below")
    call TestAssert(IsVisibleToPlayer(x, y, Player(9)), "its foot from above")
    call TestAssert(IsVisibleToPlayer(x + 256, y, Player(10)), "its top from the air")
endfunction
