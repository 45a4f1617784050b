// Runs with a map: sends a footman through each of its gates, by a right click and by a plain move.

function ExpectThrough takes unit gate, boolean clicked returns nothing
    local real x = WaygateGetDestinationX(gate)
    local real y = WaygateGetDestinationY(gate)
    local unit u = CreateUnit(Player(0), 'hfoo', GetUnitX(gate), GetUnitY(gate), 0)
    local real inward = Atan2(-GetUnitY(gate), -GetUnitX(gate))
    // It first walks out of the gate, so that it starts on ground that is joined to it.
    call IssuePointOrder(u, "move", GetUnitX(u) + 450 * Cos(inward), GetUnitY(u) + 450 * Sin(inward))
    call TriggerSleepAction(3)
    call TestAssert(not IsUnitInRangeXY(u, x, y, 1200), "the destination is too far to walk to")
    if clicked then
        call IssueTargetOrder(u, "smart", gate)
    else
        call IssuePointOrder(u, "move", x, y)
    endif
    call TriggerSleepAction(4)
    call TestAssert(IsUnitInRangeXY(u, x, y, 200), "it comes out at the destination")
    call TestEqualInt(GetUnitCurrentOrder(u), 0)
    call RemoveUnit(u)
endfunction

function IsGate takes nothing returns boolean
    if GetOwningPlayer(GetFilterUnit()) == Player(PLAYER_NEUTRAL_AGGRESSIVE) then
        call RemoveUnit(GetFilterUnit())
    endif
    return WaygateIsActive(GetFilterUnit())
endfunction

function scenario takes nothing returns nothing
    local group gates = CreateGroup()
    local integer passed = 0
    call GroupEnumUnitsInRect(gates, GetWorldBounds(), Filter(function IsGate))
    loop
        exitwhen FirstOfGroup(gates) == null
        call ExpectThrough(FirstOfGroup(gates), true)
        call ExpectThrough(FirstOfGroup(gates), false)
        call GroupRemoveUnit(gates, FirstOfGroup(gates))
        set passed = passed + 1
    endloop
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "passed " + I2S(passed) + " gates")
    call EndGame(false)
endfunction
