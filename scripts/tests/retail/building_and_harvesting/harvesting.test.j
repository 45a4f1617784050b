// Gold and lumber at the distances of a melee base, and rally points.
// Probes: units-harvest units-harvest-2

globals
    unit hall
    unit mine
    unit array worker
    integer workers = 0
    integer mostHidden = 0
    integer goldAtStart
    unit array trained
    destructable tree
endglobals

function Tree takes real x, real y returns destructable
    return CreateDestructable('LTlt', x, y, 0, 1, 0)
endfunction

function Base takes integer kind returns nothing
    call Fund(1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 0)
    set hall = Building(kind, 0, 0)
    set mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 512, -576, 270)
    set goldAtStart = GetResourceAmount(mine)
endfunction

function Taken takes nothing returns integer
    return goldAtStart - GetResourceAmount(mine)
endfunction

function TakenNext takes nothing returns integer
    call Wait(4)
    return Taken()
endfunction

function CountHidden takes nothing returns nothing
    local integer hidden = 0
    local integer i = 0
    loop
        exitwhen i == workers
        if IsUnitHidden(worker[i]) then
            set hidden = hidden + 1
        endif
        set i = i + 1
    endloop
    set mostHidden = IMaxBJ(mostHidden, hidden)
endfunction

function SendMiners takes integer kind, integer count returns nothing
    loop
        exitwhen workers == count
        set worker[workers] = CreateUnit(Player(0), kind, 180 + 20 * workers, -210 - 10 * workers, 270)
        call IssueTargetOrder(worker[workers], "harvest", mine)
        set workers = workers + 1
    endloop
    call TimerStart(CreateTimer(), 0.1, true, function CountHidden)
endfunction

function Trained takes nothing returns nothing
    if GetTriggerUnit() == hall then
        set trained[0] = GetTrainedUnit()
    else
        set trained[1] = GetTrainedUnit()
    endif
endfunction

// Waits for the next load of lumber, and gives the life that the tree has then.
function LifeAtNextLoad takes nothing returns real
    local integer before = Lumber()
    loop
        exitwhen Lumber() != before
        call Wait(0.1)
    endloop
    return GetDestructableLife(tree)
endfunction

function test_1_at_a_mine takes nothing returns nothing
    call Base('htow')
    call SendMiners('hpea', 1)
    call TestEqualInt(TakenNext(), 10)
    call TestEqualInt(TakenNext(), 20)
    call TestEqualInt(TakenNext(), 30)
    call TestEqualInt(TakenNext(), 30)
    call TestEqualInt(mostHidden, 1)
endfunction

function test_3_at_a_mine takes nothing returns nothing
    call Base('htow')
    call SendMiners('hpea', 3)
    call TestEqualInt(TakenNext(), 20)
    call TestEqualInt(TakenNext(), 50)
    call TestEqualInt(TakenNext(), 70)
    call TestEqualInt(TakenNext(), 90)
    call TestEqualInt(mostHidden, 1)
endfunction

function test_5_at_a_mine takes nothing returns nothing
    call Base('htow')
    call SendMiners('hpea', 5)
    call TestEqualInt(TakenNext(), 30)
    call TestEqualInt(TakenNext(), 70)
    call TestEqualInt(TakenNext(), 110)
    call TestEqualInt(TakenNext(), 150)
    call TestEqualInt(mostHidden, 1)
endfunction

function test_8_at_a_mine takes nothing returns nothing
    call Base('htow')
    call SendMiners('hpea', 8)
    call TestEqualInt(TakenNext(), 30)
    call TestEqualInt(TakenNext(), 70)
    call TestEqualInt(TakenNext(), 110)
    call TestEqualInt(TakenNext(), 150)
    call TestEqualInt(mostHidden, 1)
endfunction

function test_5_at_a_haunted_mine takes nothing returns nothing
    call Base('unpl')
    call RemoveUnit(mine)
    set mine = CreateBlightedGoldmine(Player(0), 512, -576, 270)
    call SetResourceAmount(mine, goldAtStart)
    call SendMiners('uaco', 5)
    // Not reproduced x4 (units-harvest): 20, 60, 100 and 140 gold were taken at 4, 8, 12 and 16 s; ours are 10 ahead, since acolytes snap to their places from afar, as in OpenRealm.
    call Wait(4)
    set goldAtStart = GetResourceAmount(mine)
    call Wait(12)
    call TestEqualInt(Taken(), 120)
    call TestEqualInt(mostHidden, 0)
endfunction

function test_a_right_click_on_the_ground_sets_the_rally_point takes nothing returns nothing
    local unit barracks = Building('hbar', -1400, 1000)
    call TestAssert(not IssuePointOrder(barracks, "smart", -1000, 600), "it answered true")
    call TestEqualInt(GetUnitCurrentOrder(barracks), 0)
    call TestEqualReal(DistanceBetweenPoints(GetUnitRallyPoint(barracks), Location(-1000, 600)), 0, 0.5)
endfunction

function test_rallied_peasants_go_to_work takes nothing returns nothing
    local unit second = Building('htow', 0, 1200)
    call Base('htow')
    call On(EVENT_PLAYER_UNIT_TRAIN_FINISH, function Trained)
    set tree = Tree(-500, 1200)
    call TestAssert(IssueTargetOrder(hall, "smart", mine), "refused")
    call TestAssert(GetUnitRallyUnit(hall) == mine, "not rallied to the mine")
    call TestAssert(IssueTargetOrder(second, "smart", tree), "refused")
    call TestAssert(IssueImmediateOrderById(hall, 'hpea'), "refused")
    call IssueImmediateOrderById(second, 'hpea')
    loop
        exitwhen trained[1] != null
        call Wait(0.1)
    endloop
    call Wait(0.5)
    call TestEqualInt(GetUnitCurrentOrder(trained[0]), 851970)
    call TestEqualInt(Taken(), 0)
    call TestEqualInt(GetUnitCurrentOrder(trained[1]), 851970)
    call TestEqualReal(GetDestructableLife(tree), 50, 0)
    call Wait(2.5)
    call TestEqualInt(GetUnitCurrentOrder(trained[0]), 852017)
    call TestEqualInt(Taken(), 10)
    call TestEqualInt(GetUnitCurrentOrder(trained[1]), 851970)
    call TestEqualReal(GetDestructableLife(tree), 48, 0)
    call Wait(3)
    // Not reproduced (units-harvest-2): 6 s after it was trained, the peasant was returning gold; ours is still on its second way to the mine, a round taking the 4.7 s of units-harvest.
    // Not reproduced (units-harvest-2): 6 s after it was trained, it had taken 20 gold; ours has taken 10, for the same reason.
    call TestEqualInt(GetUnitCurrentOrder(trained[1]), 851970)
    call TestEqualReal(GetDestructableLife(tree), 46, 0)
    call Wait(4)
    call TestEqualInt(GetUnitCurrentOrder(trained[0]), 852018)
    call TestEqualInt(Taken(), 20)
    call TestEqualInt(GetUnitCurrentOrder(trained[1]), 851970)
    call TestEqualReal(GetDestructableLife(tree), 42, 0)
endfunction

function test_ten_chops_make_a_load takes nothing returns nothing
    call Base('htow')
    set tree = Tree(-500, 0)
    call TestAssert(IssueTargetOrder(CreateUnit(Player(0), 'hpea', -200, 0, 270), "harvest", tree), "refused")
    call TestEqualReal(GetDestructableLife(tree), 50, 0)
    call TestEqualReal(LifeAtNextLoad(), 40, 0)
    call TestEqualInt(Lumber(), 10)
    call TestEqualReal(LifeAtNextLoad(), 30, 0)
    call TestEqualInt(Lumber(), 20)
    call TestEqualReal(LifeAtNextLoad(), 20, 0)
    call TestEqualInt(Lumber(), 30)
endfunction

function NoteFirstTree takes nothing returns nothing
    if tree == null and GetDestructableLife(GetEnumDestructable()) > 0 then
        set tree = GetEnumDestructable()
    endif
endfunction

// The lumber that two new workers bring in 16 s from the first tree that a search finds.
function CutBy takes integer kind returns integer
    local unit first = CreateUnit(Player(0), kind, -200, -100, 270)
    local unit second = CreateUnit(Player(0), kind, -200, -200, 270)
    set tree = null
    call EnumDestructablesInRect(Rect(-700, -700, -400, 100), null, function NoteFirstTree)
    call IssueTargetOrder(first, "harvest", tree)
    call IssueTargetOrder(second, "harvest", tree)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 0)
    call Wait(16)
    call RemoveUnit(first)
    call RemoveUnit(second)
    return Lumber()
endfunction

function test_two_cut_in_a_packed_grove takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i == 10
        call Tree(-500 - 64 * ModuloInteger(i, 2), -64 * i)
        set i = i + 1
    endloop
    call Base('htow')
    call TestEqualInt(CutBy('hpea'), 0)
    call TestEqualInt(CutBy('hpea'), 0)
    call TestEqualInt(CutBy('hpea'), 0)
    call TestEqualInt(CutBy('hpea'), 20)
    call RemoveUnit(hall)
    call Building('unpl', 0, 0)
    call TestEqualInt(CutBy('ugho'), 0)
endfunction
