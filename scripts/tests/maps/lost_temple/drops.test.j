// The map's own triggers drop items from its creeps.

globals
    integer dropped = 0
endglobals

function CountDrop takes nothing returns nothing
    set dropped = dropped + 1
endfunction

function KillPicked takes nothing returns nothing
    call KillUnit(GetEnumUnit())
endfunction

function test_creeps_drop_items_when_they_die takes nothing returns nothing
    call EnumItemsInRect(GetWorldBounds(), null, function CountDrop)
    call TestEqualInt(dropped, 0)
    call ForGroup(GetUnitsOfPlayerAll(Player(PLAYER_NEUTRAL_AGGRESSIVE)), function KillPicked)
    call EnumItemsInRect(GetWorldBounds(), null, function CountDrop)
    call TestAssert(dropped >= 10, "only " + I2S(dropped) + " fell")
endfunction
