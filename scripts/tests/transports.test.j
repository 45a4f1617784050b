// Loading and unloading.

globals
    unit loaded = null
    unit carrier = null
endglobals

function Make takes integer kind, real x returns unit
    return CreateUnit(Player(0), kind, x, 0, 0)
endfunction

function Aboard takes integer kind, unit host returns unit
    local unit u = Make(kind, GetUnitX(host))
    call IssueTargetOrder(u, "smart", host)
    call TestAssert(IsUnitInTransport(u, host), "it gets in at once from so near")
    return u
endfunction

// Turns a square 800 wide into deep water.
function Lake takes real x returns nothing
    local integer i = 0
    loop
        exitwhen i == 625
        call SetTerrainPathable(x - 384 + 32 * (i / 25), 32 * (i - i / 25 * 25) - 384, PATHING_TYPE_WALKABILITY, false)
        call SetTerrainPathable(x - 384 + 32 * (i / 25), 32 * (i - i / 25 * 25) - 384, PATHING_TYPE_FLOATABILITY, true)
        set i = i + 1
    endloop
endfunction

function NoteLoad takes nothing returns nothing
    set loaded = GetLoadedUnit()
    set carrier = GetTransportUnit()
endfunction

function test_load_brings_the_two_together_and_fires_its_event takes nothing returns nothing
    local unit zeppelin = Make('nzep', 0)
    local unit u = Make('hfoo', 1500)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_LOADED, null)
    call TriggerAddAction(t, function NoteLoad)
    call TestAssert(IssueTargetOrder(zeppelin, "load", u), "accepted")
    call TriggerSleepAction(4)
    call TestAssert(IsUnitLoaded(u) and IsUnitInTransport(u, zeppelin), "inside")
    call TestAssert(loaded == u and carrier == zeppelin, "the event names both")
    call TestEqualReal(GetUnitX(zeppelin), 650, 200)
    call TestAssert(not IssuePointOrder(u, "move", 0, 0), "a passenger takes no orders")
endfunction

function test_unloadall_flies_there_and_drops_one_at_a_time takes nothing returns nothing
    local unit zeppelin = Make('nzep', 0)
    local unit first = Aboard('hfoo', zeppelin)
    local unit second = Aboard('hfoo', zeppelin)
    call IssuePointOrder(zeppelin, "unloadall", 1000, 0)
    loop
        exitwhen not IsUnitLoaded(first)
        call TriggerSleepAction(0)
    endloop
    call TestAssert(IsUnitLoaded(second), "the second waits its turn")
    call TriggerSleepAction(1)
    call TestAssert(not IsUnitLoaded(second) and not IsUnitHidden(second), "out")
    call TestEqualReal(GetUnitX(second), 1000, 200)
endfunction

function test_unload_drops_only_the_one_named takes nothing returns nothing
    local unit zeppelin = Make('nzep', 0)
    local unit stays = Aboard('hfoo', zeppelin)
    local unit goes = Aboard('hfoo', zeppelin)
    call TestAssert(IssueTargetOrder(zeppelin, "unload", goes), "accepted")
    call TestAssert(IsUnitLoaded(stays) and not IsUnitLoaded(goes), "one is out")
endfunction

function test_room_goes_by_cargo_size_and_a_removed_passenger_frees_it takes nothing returns nothing
    local unit zeppelin = Make('nzep', 0)
    local unit mortar = Aboard('hmtm', zeppelin)
    call Aboard('hmtm', zeppelin)
    call Aboard('hmtm', zeppelin)
    call Aboard('hmtm', zeppelin)
    call TestAssert(not IssueTargetOrder(zeppelin, "load", Make('hfoo', 0)), "full")
    call RemoveUnit(mortar)
    call TriggerSleepAction(0)
    call Aboard('hfoo', zeppelin)
endfunction

function test_fliers_and_enemies_are_refused takes nothing returns nothing
    local unit zeppelin = Make('nzep', 0)
    call TestAssert(not IssueTargetOrder(zeppelin, "load", Make('hgry', 0)), "a flier")
    call TestAssert(not IssueTargetOrder(zeppelin, "load", CreateUnit(Player(1), 'hpea', 0, 0, 0)), "an enemy")
endfunction

function test_passengers_survive_a_crash_only_over_land takes nothing returns nothing
    local unit overLand = Make('nzep', 0)
    local unit overWater = Make('nzep', 500)
    local unit lucky = Aboard('hfoo', overLand)
    local unit unlucky = Aboard('hfoo', overWater)
    call Lake(2000)
    call SetUnitX(overWater, 2000)
    call TestAssert(not IssueTargetOrder(overWater, "unload", unlucky), "nowhere to land")
    call KillUnit(overLand)
    call KillUnit(overWater)
    call TestAssert(GetWidgetLife(lucky) > 0 and not IsUnitLoaded(lucky), "it is out")
    call TestEqualReal(GetWidgetLife(unlucky), 0, 0)
endfunction

function test_a_ship_ferries_from_shore_to_shore takes nothing returns nothing
    local unit ship
    local unit u = Make('hfoo', -900)
    call Lake(0)
    set ship = Make('hbot', 100)
    call IssueTargetOrder(u, "smart", ship)
    call TriggerSleepAction(4)
    call TestAssert(IsUnitInTransport(u, ship), "aboard")
    call IssuePointOrder(ship, "unloadall", 900, 0)
    call TriggerSleepAction(5)
    call TestAssert(not IsUnitLoaded(u) and GetUnitX(u) > 400, "on the far shore")
    call TestAssert(GetUnitX(ship) < 400, "the ship stays afloat")
endfunction

function test_a_burrow_calls_in_peons_and_lets_them_out takes nothing returns nothing
    local unit burrow = Make('otrb', 0)
    local unit peon = Make('opeo', 600)
    local unit grunt = Make('ogru', -300)
    call TestAssert(IssueImmediateOrder(burrow, "battlestations"), "accepted")
    call TriggerSleepAction(4)
    call TestAssert(IsUnitInTransport(peon, burrow) and not IsUnitLoaded(grunt), "only the peon")
    call IssueImmediateOrder(burrow, "standdown")
    call TestAssert(not IsUnitLoaded(peon), "out again")
endfunction

function test_a_burrow_loads_the_peon_that_it_is_told_to takes nothing returns nothing
    local unit burrow = Make('otrb', 0)
    local unit near = Make('opeo', -300)
    local unit far = Make('opeo', 600)
    call TestAssert(IssueTargetOrder(burrow, "load", far), "accepted")
    call TriggerSleepAction(5)
    call TestAssert(IsUnitInTransport(far, burrow) and not IsUnitLoaded(near), "only that one")
endfunction

function test_a_crash_leaves_passengers_dizzy_and_a_removal_does_not takes nothing returns nothing
    local unit crashed = Make('nzep', 0)
    local unit removed = Make('nzep', 500)
    local unit dizzy = Aboard('hkni', crashed)
    local unit well = Aboard('hkni', removed)
    call KillUnit(crashed)
    call RemoveUnit(removed)
    call TriggerSleepAction(0)
    call TestEqualInt(GetUnitAbilityLevel(dizzy, 'Bchd'), 1)
    call TestEqualInt(GetUnitAbilityLevel(well, 'Bchd'), 0)
    call TestAssert(GetUnitMoveSpeed(dizzy) < GetUnitMoveSpeed(well), "it is slowed")
endfunction
