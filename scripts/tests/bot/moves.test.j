globals
    unit hero = null
    dialog choice = null
    boolean hasChosen = false
endglobals

function Own takes integer kind, real x, real y returns unit
    return CreateUnit(Player(0), kind, x, y, 0)
endfunction

function Neutral takes integer kind, real x, real y returns unit
    return CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), kind, x, y, 0)
endfunction

function ExpectNear takes unit u, real x, real y, real range returns nothing
    call TestAssert(IsUnitInRangeXY(u, x, y, range), GetUnitName(u) + " is at " + R2S(GetUnitX(u)) + ", " + R2S(GetUnitY(u)))
endfunction

function test_the_army_marches_and_the_dismissed_stay takes nothing returns nothing
    local unit soldier = Own('hfoo', 0, 0)
    local unit guard = Own('hfoo', 0, 200)
    local unit worker = Own('hpea', 0, -200)
    call BotDismiss(guard)
    call BotMarchTo(2500, 0)
    call ExpectNear(soldier, 2500, 0, 500)
    call ExpectNear(guard, 0, 200, 10)
    call ExpectNear(worker, 0, -200, 10)
endfunction

function test_any_player_can_be_played takes nothing returns nothing
    local unit blue = CreateUnit(Player(1), 'ogru', 0, 0, 0)
    call BotPlayAs(Player(1))
    call BotMarchTo(0, 2000)
    call ExpectNear(blue, 0, 2000, 500)
endfunction

function WhiskAway takes nothing returns nothing
    call SetUnitPosition(GetTriggerUnit(), -2000, -2000)
endfunction

function test_entering_a_teleporter_is_noticed takes nothing returns nothing
    local trigger pad = CreateTrigger()
    local region cells = CreateRegion()
    local rect area = Rect(900, -100, 1100, 100)
    set hero = Own('Hpal', 0, 0)
    call RegionAddRect(cells, area)
    call TriggerRegisterEnterRegion(pad, cells, null)
    call TriggerAddAction(pad, function WhiskAway)
    call BotEnter(hero, area)
    call ExpectNear(hero, -2000, -2000, 100)
    call RemoveRect(area)
endfunction

function test_a_zeppelin_makes_as_many_trips_as_it_takes takes nothing returns nothing
    local unit zeppelin = Own('nzep', 0, 1000)
    local unit array knight
    local integer i = 0
    loop
        exitwhen i == 6
        set knight[i] = Own('hkni', 100 * i, 0)
        set i = i + 1
    endloop
    call BotFerry(zeppelin, 0, 0, 0, -2800)
    loop
        exitwhen i == 0
        set i = i - 1
        call ExpectNear(knight[i], 0, -2800, 500)
    endloop
endfunction

function test_a_way_gate_is_taken takes nothing returns nothing
    local unit gate = Neutral('nwgt', -2000, 0)
    local timer clock = CreateTimer()
    set hero = Own('Hpal', -2600, 0)
    call WaygateSetDestination(gate, 3000, 0)
    call WaygateActivate(gate, true)
    call TimerStart(clock, 100, false, null)
    call BotTakeWayGate(gate)
    call ExpectNear(hero, 3000, 0, 500)
    call TestAssert(TimerGetElapsed(clock) < 10, "he walked")
    call DestroyTimer(clock)
endfunction

function test_trees_are_felled takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 1000, 0, 0, 1, 0)
    call Own('ocat', 0, 0)
    call BotFellTrees(900, -100, 1100, 100)
    call TestEqualReal(GetDestructableLife(tree), 0, 0)
endfunction

function test_a_surrounded_soldier_fights_his_way_to_the_target takes nothing returns nothing
    local destructable crate = CreateDestructable('LTcr', 400, 0, 0, 1, 0)
    local integer i = 0
    local unit foe
    call Own('hkni', 0, 0)
    loop
        exitwhen i == 8
        set foe = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'Obla', 85 * CosBJ(45 * i), 85 * SinBJ(45 * i), 0)
        call SetHeroStr(foe, 100, true)
        call PauseUnit(foe, true)
        set i = i + 1
    endloop
    call BotSetStrong(true)
    call BotSetPatience(40)
    call BotDestroy(crate)
    call TestEqualReal(GetDestructableLife(crate), 0, 0)
endfunction

function test_the_crate_at_a_point_is_broken takes nothing returns nothing
    local destructable other = CreateDestructable('LTcr', 936, 0, 0, 1, 0)
    local destructable crate = CreateDestructable('LTcr', 1000, 0, 0, 1, 0)
    call Own('hfoo', 0, 0)
    call BotBreak(990, 0)
    call TestEqualReal(GetDestructableLife(crate), 0, 0)
    call TestAssert(GetDestructableLife(other) > 0, "its neighbour is broken too")
endfunction

function test_a_base_grows_and_its_hero_is_revived takes nothing returns nothing
    local unit mine = Neutral('ngol', 0, -900)
    call SetResourceAmount(mine, 1000)
    call Own('htow', 0, 0)
    call Own('hpea', 400, 0)
    set hero = Own('Hpal', 600, 600)
    call BotSetStrong(true)
    // The hall stands there, so these go beside it.
    call BotBuild('halt', 0, 0)
    call BotBuild('hbar', 0, 0)
    call BotResearch('Rhde')
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rhde', true), 1)
    call BotTrain(1, 'hkee')
    call KillUnit(hero)
    call BotRevive(hero)
    call TestAssert(GetWidgetLife(hero) > 0, "he is dead")
    call BotHarvest(1, mine)
    call BotWait(20)
    call TestAssert(GetResourceAmount(mine) < 1000, "nothing was mined")
endfunction

function test_items_are_fetched_bought_used_and_handed_on takes nothing returns nothing
    local unit friend = Own('Hmkg', 0, -1000)
    local unit shop = Neutral('ngme', -1500, 0)
    set hero = Own('Hpal', 0, 0)
    call CreateItem('phea', 2500, 0)
    call CreateItem('rde1', 2500, 500)
    call BotPickUp(hero, 'phea')
    call SetWidgetLife(hero, 100)
    call BotUseItem(hero, 'phea')
    call TestAssert(GetWidgetLife(hero) > 300, "not healed")
    call BotPickUp(hero, 'rde1')
    call BotGiveItem(hero, 'rde1', friend)
    call TestAssert(BotCarried(friend, 'rde1') != null, "not handed on")
    call BotDropItem(friend, 'rde1')
    call TestAssert(BotCarried(friend, 'rde1') == null, "not dropped")
    call BotSetStrong(true)
    call BotBuy(hero, shop, 'dust')
    call TestAssert(BotCarried(hero, 'dust') != null, "not bought")
endfunction

function test_a_spell_is_cast_on_a_target_out_of_sight takes nothing returns nothing
    local unit foe = CreateUnit(Player(1), 'hpea', 2800, 0, 0)
    set hero = Own('Hmkg', 0, 0)
    call BotLearn(hero, 'AHtb')
    call BotCastOn(hero, "thunderbolt", foe)
    call BotWait(2)
    call TestAssert(GetWidgetLife(foe) < 150, "not hit")
endfunction

function Ask takes nothing returns nothing
    call DialogDisplay(Player(0), choice, true)
    call DestroyTimer(GetExpiredTimer())
endfunction

function Choose takes nothing returns nothing
    set hasChosen = true
endfunction

function test_a_dialog_is_awaited_and_clicked takes nothing returns nothing
    local trigger click = CreateTrigger()
    set choice = DialogCreate()
    call TriggerRegisterDialogButtonEvent(click, DialogAddButton(choice, "Easy", 0))
    call TriggerAddAction(click, function Choose)
    call TimerStart(CreateTimer(), 5, false, function Ask)
    call BotClick("Easy")
    call TestAssert(hasChosen, "not clicked")
endfunction

function test_a_building_is_reached_at_the_edge_of_its_ground takes nothing returns nothing
    local unit roost = Neutral('ndrg', 1024, 0)
    set hero = Own('Hmkg', 0, 0)
    call BotSetPatience(20)
    call BotApproach(hero, roost)
    call ExpectNear(hero, 1024, 0, 450)
endfunction
