// Runs with a map whose 'Zwrp' is a copy of Warp with an entry 10 wide, less than a cell, and 1000
// high.

function Click takes unit gate, real dx, real dy returns unit
    local unit u = CreateUnit(Player(0), 'hgry', GetUnitX(gate) + dx, GetUnitY(gate) + dy, 0)
    call TestAssert(IssueTargetOrder(u, "smart", gate), "the click is accepted")
    return u
endfunction

function scenario takes nothing returns nothing
    local unit gate = CreateUnit(Player(0), 'hhou', 0, 0, 270)
    local unit beside
    call TestAssert(UnitAddAbility(gate, 'Zwrp'), "the map has the ability")
    call WaygateSetDestination(gate, 3040, 32)
    call WaygateActivate(gate, true)
    call TestEqualReal(GetUnitX(Click(gate, 4, 490)), 3040, 0)
    set beside = Click(gate, -100, 200)
    call TestEqualReal(GetUnitX(beside), -100, 0)
    call SetUnitInvulnerable(beside, true)
    call TriggerSleepAction(1)
    // It has begun to drift away from the Harpies there.
    call TestEqualReal(GetUnitX(beside), 3040, 100)
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "passed")
    call EndGame(false)
endfunction
