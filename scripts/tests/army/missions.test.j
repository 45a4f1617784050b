// The attack captain on its missions.

function RemoveAll takes nothing returns nothing
    call RemoveUnit(troop[0])
    call SetUnitOwner(troop[1], FOE, true)
    call RemoveAllGuardPositions(AI)
endfunction

function test_a_group_marches_together_and_comes_home takes nothing returns nothing
    call StartWith(1, 'hkni')
    call Raise(1, 'hmtt')
    call Ask('adda', 1, 'hmtt')
    call OnOrder(function CountOrder)
    call Ask('goto', 4000, 0)
    call TestAssert(not Is('home'), "it is about to leave")
    loop
        exitwhen Is('goal')
        call TestAssert(IsUnitInRange(troop[0], troop[1], 1500), "the knight waits")
        call TriggerSleepAction(1)
    endloop
    call TestAssert(Near(troop[0], 4000, 0, 300), "at the goal")
    call TestAssert(orders <= 16, "an order a leg, not " + I2S(orders))
    call Await('home', 60, "it returns by itself")
endfunction

function test_a_trigger_walks_a_soldier_out_of_a_resting_group takes nothing returns nothing
    local integer i = 0
    local integer tenths = 0
    call StartWith(9, 'hkni')
    call Ask('seta', 0, 0)
    call Ask('tele', 0, 0)
    loop
        exitwhen i == 9
        call SetUnitPosition(troop[i], 96 * (i / 3) - 80, 96 * ModuloInteger(i, 3) - 80)
        set i = i + 1
    endloop
    call TriggerSleepAction(3)
    call IssuePointOrder(troop[4], "move", 0, 2000)
    loop
        exitwhen Near(troop[4], 0, 2000, 100)
        call TestAssert(tenths < 120, "he is held, or called back")
        call TriggerSleepAction(0.1)
        set tenths = tenths + 1
    endloop
    call TriggerSleepAction(15)
    call TestAssert(Near(troop[4], 0, 0, 500), "afterwards he rejoins the group")
endfunction

function test_repeating_a_target_gives_no_new_orders takes nothing returns nothing
    local unit hut = Hut(-1000, 0)
    call StartWith(1, 'hfoo')
    call OnOrder(function CountOrder)
    loop
        exitwhen IsUnitType(hut, UNIT_TYPE_DEAD)
        call Ask('kill', Name(hut), 0)
    endloop
    call TestAssert(orders <= 2, I2S(orders) + " orders")
endfunction

function test_a_target_out_of_reach_is_given_up takes nothing returns nothing
    local unit hut = Hut(1000, 0)
    call Chasm(-1000)
    call StartWith(1, 'hfoo')
    call Ask('kill', Name(hut), 0)
    call Await('retr', 45, "it gives up")
    call TestEqualInt(Ask('base', 0, 0), 0)
endfunction

function test_a_wave_needs_to_be_full_and_razes_everything takes nothing returns nothing
    local unit near = Hut(0, 0)
    local unit far = Hut(0, 2500)
    call StartWith(1, 'hfoo')
    call Ask('adda', 2, 'hfoo')
    call TestEqualInt(Ask('wave', 0, 1), 0)
    call TestEqualInt(Ask('wave', 5, 0), 0)
    call TestEqualInt(Ask('wave', 0, 0), 1)
    call AwaitDeath(near, 20)
    call AwaitDeath(far, 25)
endfunction

function test_a_wave_against_units_passes_the_buildings_by takes nothing returns nothing
    local unit hut = Hut(-2400, 1500)
    local unit worker = Make(FOE, 'hpea', 0, -2000)
    call SetWidgetLife(worker, 1)
    call StartWith(1, 'hfoo')
    call Ask('wavu', 0, 1)
    call AwaitDeath(worker, 25)
    call TestAssert(GetWidgetLife(hut) > 0, "the hut stands")
endfunction

function test_an_old_wave_fights_on_when_the_next_is_formed takes nothing returns nothing
    local unit hut = Hut(1000, 0)
    call StartWith(1, 'hfoo')
    call Ask('wave', 0, 1)
    call Tell('init')
    call TestAssert(Is('none'), "the captain is free")
    call AwaitDeath(hut, 25)
endfunction

function test_a_wave_goes_by_the_stage_point takes nothing returns nothing
    call Hut(1000, 0)
    call StartWith(1, 'hfoo')
    call Ask('stag', -2400, 2000)
    call Ask('wave', 0, 1)
    call TriggerSleepAction(7)
    call TestAssert(Near(troop[0], -2400, 2000, 700), "it goes north first")
endfunction

function test_suicide_units_go_by_themselves takes nothing returns nothing
    local unit hut = Hut(0, 0)
    local unit guard = Make(AI, 'hfoo', -2400, 500)
    call Start()
    call Raise(1, 'hfoo')
    call Ask('raid', 1, 'hfoo')
    call AwaitDeath(hut, 15)
    call TestAssert(Near(guard, -2400, 500, 50), "the older one stays")
endfunction

function test_suicide_units_can_be_sent_against_one_player takes nothing returns nothing
    local unit near = Hut(-2400, 1500)
    local unit far = Hut(0, -1500)
    call SetUnitOwner(far, Player(2), true)
    call Raise(1, 'hfoo')
    call Start()
    call Ask('raix', 'hfoo', 2)
    call AwaitDeath(far, 20)
    call TriggerSleepAction(15)
    call TestAssert(GetWidgetLife(near) > 0, "the other player is left alone")
endfunction

function test_a_captain_goes_for_a_player_or_for_its_units takes nothing returns nothing
    local unit hut = Hut(-2400, 2000)
    local unit worker = Make(FOE, 'hpea', 0, -2000)
    call SetWidgetLife(worker, 1)
    call StartWith(1, 'hfoo')
    call Ask('vsun', 0, 0)
    call AwaitDeath(worker, 25)
    set worker = Make(FOE, 'hpea', 2000, -2000)
    call Ask('vspl', 0, 0)
    call AwaitDeath(hut, 30)
    call TestAssert(GetWidgetLife(worker) > 0, "buildings come first")
endfunction

function test_a_captain_sent_against_a_player_keeps_its_group takes nothing returns nothing
    local unit hut = Hut(4000, 0)
    call StartWith(1, 'hfoo')
    call Ask('vspl', 0, 0)
    call TriggerSleepAction(5)
    call Tell('init')
    call TestEqualInt(Ask('size', 0, 0), 1)
    call Tell('back')
    call Await('home', 15, "it can be called back")
endfunction

function test_a_teleported_captain_goes_on_from_where_its_group_is takes nothing returns nothing
    local unit hut = Hut(5000, 0)
    call StartWith(1, 'hfoo')
    call Ask('kill', Name(hut), 0)
    call TriggerSleepAction(2)
    call SetUnitPosition(troop[0], 5000, 2000)
    call Ask('tele', 5000, 2000)
    call AwaitDeath(hut, 12)
endfunction

function test_a_losing_group_retreats takes nothing returns nothing
    local unit giant = Make(FOE, 'nggr', 1000, 0)
    call StartWith(3, 'hrif')
    call Tell('gfle')
    call Ask('kill', Name(giant), 0)
    call Await('fght', 25, "it meets the golem")
    call Await('retr', 30, "it runs")
    call RemoveUnit(giant)
    call Await('home', 25, "it gets home")
    call TestAssert(not Is('none'), "some are left")
endfunction

function test_a_badly_hurt_unit_runs_home takes nothing returns nothing
    local unit farm = Make(FOE, 'hhou', 500, 0)
    call StartWith(2, 'hfoo')
    call Tell('ufle')
    call Ask('kill', Name(farm), 0)
    call Await('fght', 25, "they get there")
    call SetUnitLifePercentBJ(troop[0], 10)
    call TriggerSleepAction(14)
    call TestAssert(IsUnitInRange(troop[0], hall, 1300), "one is home")
    call TestAssert(IsUnitInRange(troop[1], farm, 300), "one fights on")
endfunction

function test_heroes_are_shot_first_and_artillery_takes_buildings takes nothing returns nothing
    local unit hero = Make(FOE, 'Hpal', -2000, 150)
    local unit farm = Make(FOE, 'hhou', -1700, -400)
    call PauseUnit(Make(FOE, 'hkni', -2100, 0), true)
    call PauseUnit(hero, true)
    call StartWith(1, 'hrif')
    call Raise(1, 'hmtm')
    call Tell('hero')
    call Tell('arty')
    call TriggerSleepAction(8)
    call TestAssert(GetUnitLifePercent(hero) < 100, "the hero")
    call TestAssert(GetUnitLifePercent(farm) < 100, "the farm")
endfunction

function test_a_hero_takes_items_only_if_told takes nothing returns nothing
    local item ring = CreateItem('rde1', -2000, 300)
    call StartWith(1, 'Hpal')
    call TriggerSleepAction(4)
    call TestAssert(not UnitHasItem(troop[0], ring), "not yet")
    call Tell('loot')
    call TriggerSleepAction(5)
    call TestAssert(UnitHasItem(troop[0], ring), "now")
endfunction

function test_a_zeppelin_carries_a_wave_over_in_two_trips takes nothing returns nothing
    local unit hut = Hut(1500, 0)
    call Chasm(-1000)
    call StartWith(10, 'hfoo')
    call Raise(1, 'nzep')
    call SetUnitInvulnerable(Make(FOE, 'hhou', 1500, 500), true)
    call Ask('wave', 0, 1)
    call AwaitDeath(hut, 90)
    call TriggerSleepAction(25)
    loop
        set troops = troops - 1
        call TestAssert(GetUnitX(troop[troops]) > -1000 or troops == 10, "all are across")
        exitwhen troops == 0
    endloop
endfunction

function test_a_ship_carries_a_wave_over_a_strait takes nothing returns nothing
    local unit hut = Hut(2000, 0)
    call Strait(-1000, 0)
    call StartWith(3, 'hfoo')
    call RecycleGuardPosition(Make(AI, 'hbot', -500, 1500))
    call Ask('wave', 0, 1)
    call AwaitDeath(hut, 60)
endfunction

function test_those_who_have_landed_clear_a_narrow_beach takes nothing returns nothing
    local unit hut = Hut(2500, 0)
    local real x = 48
    local real y
    call Strait(-1000, 0)
    loop
        exitwhen x > 400
        call Chasm(x)
        set y = -48
        loop
            exitwhen y > 48
            call SetTerrainPathable(x, y, PATHING_TYPE_WALKABILITY, true)
            set y = y + 32
        endloop
        set x = x + 32
    endloop
    call StartWith(8, 'hfoo')
    call RecycleGuardPosition(Make(AI, 'hbot', -500, 1500))
    call Ask('wave', 0, 1)
    call AwaitDeath(hut, 75)
endfunction

function test_warships_keep_to_the_water takes nothing returns nothing
    local unit hut = Hut(200, 4000)
    local unit frigate
    call Strait(-1000, 0)
    set frigate = Make(AI, 'hdes', -500, 0)
    call RecycleGuardPosition(frigate)
    call Start()
    call Ask('adda', 1, 'hdes')
    call Ask('wave', 0, 1)
    call AwaitDeath(hut, 40)
    call TestAssert(GetUnitX(frigate) < 0, "afloat")
endfunction

function test_a_zeppelin_wave_flies_though_it_could_walk takes nothing returns nothing
    call StartWith(1, 'hfoo')
    call Raise(1, 'nzep')
    call Ask('zepp', 1000, 0)
    call Ask('goto', 2000, 0)
    call TriggerSleepAction(6)
    call TestAssert(IsUnitInTransport(troop[0], troop[1]), "aboard")
    call Await('goal', 30, "it lands and walks on")
endfunction

function test_a_zeppelin_is_bought_where_a_unit_stands takes nothing returns nothing
    local unit lab = Make(Player(PLAYER_NEUTRAL_PASSIVE), 'ngad', 2000, 0)
    call UnitAddAbility(lab, 'Asud')
    call AddUnitToStock(lab, 'nzep', 1, 1)
    call TriggerSleepAction(2)
    call Start()
    call SetPlayerState(AI, PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(AI, PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call Tell('buyz')
    call TestEqualInt(CountLivingPlayerUnitsOfTypeId('nzep', AI), 0)
    call Make(AI, 'Hpal', 2000, 200)
    call SetPlayerState(AI, PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call Tell('buyz')
    call TestEqualInt(CountLivingPlayerUnitsOfTypeId('nzep', AI), 1)
endfunction

function test_a_trigger_may_take_units_away_in_the_middle_of_the_orders takes nothing returns nothing
    call StartWith(2, 'hfoo')
    call OnOrder(function RemoveAll)
    call Ask('goto', 2000, 0)
    call TriggerSleepAction(3)
    call TestAssert(Is('none'), "nobody is left")
    call TestEqualInt(GetUnitCurrentOrder(troop[1]), 0)
endfunction
