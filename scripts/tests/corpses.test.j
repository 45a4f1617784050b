// Corpses, and what the undead do with them.

function Make takes integer kind, real x, real y returns unit
    return CreateUnit(Player(0), kind, x, y, 0)
endfunction

function Corpse takes integer kind, real x, real y returns unit
    return CreateCorpse(Player(1), kind, x, y, 0)
endfunction

function Killed takes integer kind, real x returns unit
    local unit u = Make(kind, x, 0)
    call KillUnit(u)
    return u
endfunction

function IsGone takes unit u returns boolean
    return GetUnitTypeId(u) == 0
endfunction

// The player's units of a type, the dead too.
function All takes integer kind returns group
    local group found = CreateGroup()
    local group owned = GetUnitsOfPlayerAll(Player(0))
    local unit u
    loop
        set u = FirstOfGroup(owned)
        exitwhen u == null
        call GroupRemoveUnit(owned, u)
        if GetUnitTypeId(u) == kind then
            call GroupAddUnit(found, u)
        endif
    endloop
    return found
endfunction

function Living takes integer kind returns integer
    return GetPlayerTechCount(Player(0), kind, true)
endfunction

function Owned takes integer kind returns integer
    return CountUnitsInGroup(All(kind))
endfunction

function Refusal takes unit u, string order returns string
    call TestAssert(not TestImmediateOrder(Player(0), u, order), order + " is refused")
    return TestLastRefusal()
endfunction

function Ghoul takes real y, real life returns unit
    local unit u = Make('ugho', 0, y)
    call SetPlayerTechResearched(Player(0), 'Ruac', 1)
    call SetWidgetLife(u, life)
    return u
endfunction

function Necromancer takes real x returns unit
    local unit u = Make('unec', x, 300)
    call SetUnitState(u, UNIT_STATE_MANA, 200)
    return u
endfunction

function Loaded takes unit corpse returns unit
    local unit wagon = Make('umtw', GetUnitX(corpse) - 120, GetUnitY(corpse))
    call IssueTargetOrder(wagon, "loadcorpse", corpse)
    call TriggerSleepAction(1.5)
    call TestAssert(IsUnitInTransport(corpse, wagon), "loaded")
    return wagon
endfunction

function test_lifetimes_follow_the_death_type takes nothing returns nothing
    local unit footman = Killed('hfoo', 0)
    local unit skeleton = Killed('uske', 300)
    local unit farm = Killed('hhou', 900)
    call TriggerSleepAction(6)
    call TestAssert(IsGone(skeleton) and not IsGone(farm), "no body")
    call TriggerSleepAction(28)
    call TestAssert(IsGone(farm), "a ruin lies for 30 s")
    call TriggerSleepAction(58)
    call TestAssert(not IsGone(footman), "a corpse lies for 2 s and 88 s")
    call TriggerSleepAction(2)
    call TestAssert(IsGone(footman), "and no longer")
endfunction

function test_only_a_raisable_corpse_will_do takes nothing returns nothing
    local unit necromancer = Necromancer(0)
    call Killed('umtw', 0)
    call Killed('Hpal', 200)
    call Killed('hhou', -300)
    call Corpse('hfoo', 1500, 0)
    call TestEqualString(Refusal(necromancer, "raisedead"), "Cantfindcorpse")
    call TestEqualString(Refusal(Ghoul(-200, 100), "cannibalize"), "Cantfindcorpse")
    call TestEqualString(Refusal(Make('umtw', 0, 600), "loadcorpse"), "Cantfindcorpse")
    call TestEqualReal(GetUnitState(necromancer, UNIT_STATE_MANA), 200, 0)
    call TestTargetOrder(Player(0), necromancer, "raisedead", Make('hfoo', 0, 900))
    call TestEqualString(TestLastRefusal(), "Targetcorpse")
endfunction

function test_cannibalize_heals_steadily_and_stops_when_whole takes nothing returns nothing
    local unit ghoul = Ghoul(0, 260)
    local unit corpse = Corpse('hfoo', 70, 0)
    call TestAssert(IssueImmediateOrder(ghoul, "cannibalize"), "accepted")
    call TriggerSleepAction(2.5)
    call TestEqualReal(GetWidgetLife(ghoul), 300, 3)
    call TestAssert(not IsGone(corpse), "the corpse stays during the meal")
    call TriggerSleepAction(3)
    call TestEqualReal(GetWidgetLife(ghoul), 340, 0)
    call TestAssert(IsGone(corpse) and GetUnitCurrentOrder(ghoul) == 0, "the meal is over")
    call Corpse('hfoo', 70, 0)
    call TestEqualString(Refusal(ghoul, "cannibalize"), "UnitHPmaxed")
endfunction

function test_cannibalize_lasts_no_longer_than_its_duration takes nothing returns nothing
    local unit ghoul = Ghoul(0, 5)
    call Corpse('hfoo', 600, 0)
    call IssueImmediateOrder(ghoul, "cannibalize")
    call TriggerSleepAction(25)
    call TestEqualReal(GetWidgetLife(ghoul), 325, 0.1)
endfunction

function test_an_interrupted_meal_uses_the_corpse_up takes nothing returns nothing
    local unit ghoul = Ghoul(0, 100)
    local unit corpse = Corpse('hfoo', 70, 0)
    call IssueImmediateOrder(ghoul, "cannibalize")
    call TriggerSleepAction(1)
    call IssueImmediateOrder(ghoul, "stop")
    call TriggerSleepAction(2)
    call TestAssert(IsGone(corpse), "gone")
    call TestEqualReal(GetWidgetLife(ghoul), 116, 3)
endfunction

function test_a_reserved_corpse_neither_decays_nor_serves_another takes nothing returns nothing
    local unit corpse = Corpse('hfoo', 70, 0)
    call TriggerSleepAction(88)
    call IssueImmediateOrder(Ghoul(0, 100), "cannibalize")
    call TriggerSleepAction(10)
    call TestAssert(not IsGone(corpse), "kept")
    call TestEqualString(Refusal(Necromancer(0), "raisedead"), "Cantfindcorpse")
endfunction

function test_two_ghouls_go_for_two_corpses takes nothing returns nothing
    local unit first = Ghoul(0, 100)
    local unit second = Ghoul(100, 100)
    call Corpse('hfoo', 300, 0)
    call Corpse('hfoo', 600, 0)
    call IssueImmediateOrder(first, "cannibalize")
    call IssueImmediateOrder(second, "cannibalize")
    call TriggerSleepAction(5)
    call TestAssert(GetWidgetLife(first) > 120 and GetWidgetLife(second) > 120, "both eat")
endfunction

function test_raise_dead_turns_the_weakest_corpse_into_timed_summons takes nothing returns nothing
    local unit necromancer = Necromancer(0)
    local unit knight = Corpse('hkni', 0, 100)
    local unit peasant = Corpse('hpea', 400, 0)
    local unit skeleton
    call IssueImmediateOrder(necromancer, "raisedead")
    call TriggerSleepAction(1)
    call TestAssert(IsGone(peasant) and not IsGone(knight), "the peasant is used")
    call TestEqualInt(Living('uske'), 2)
    call TestEqualReal(GetUnitState(necromancer, UNIT_STATE_MANA), 125, 1)
    set skeleton = FirstOfGroup(All('uske'))
    call TestAssert(IsUnitInRangeXY(skeleton, 400, 0, 100), "where it lay")
    call TestAssert(IsUnitType(skeleton, UNIT_TYPE_SUMMONED), "summoned")
    call TestEqualInt(GetUnitAbilityLevel(skeleton, 'Brai'), 1)
    call TriggerSleepAction(44)
    call TestEqualInt(Living('uske'), 2)
    call TriggerSleepAction(1)
    call TestEqualInt(Living('uske'), 0)
endfunction

function test_research_gives_a_mage_and_a_longer_life takes nothing returns nothing
    call SetPlayerTechResearched(Player(0), 'Rusm', 1)
    call IssueTargetOrder(Necromancer(0), "raisedead", Corpse('hfoo', 300, 0))
    call TriggerSleepAction(65)
    call TestAssert(Living('uske') == 1 and Living('uskm') == 1, "one of each, for 20 s more")
    call TriggerSleepAction(1)
    call TestEqualInt(Living('uskm'), 0)
endfunction

function test_the_26th_skeleton_retires_the_oldest takes nothing returns nothing
    local unit trained = Make('uske', 0, -900)
    local unit oldest = Make('uske', 0, -600)
    local integer i = 0
    call UnitApplyTimedLife(oldest, 'Brai', 100)
    loop
        exitwhen i == 12
        call IssueTargetOrder(Necromancer(200 * i), "raisedead", Corpse('hfoo', 200 * i, 0))
        set i = i + 1
    endloop
    call TriggerSleepAction(1)
    call TestAssert(Living('uske') == 26 and GetWidgetLife(oldest) > 0, "25 summoned ones may live")
    call IssueTargetOrder(Necromancer(-300), "raisedead", Corpse('hfoo', -300, 0))
    call TriggerSleepAction(1)
    call TestEqualInt(Living('uske'), 26)
    call TestAssert(GetWidgetLife(oldest) == 0 and GetWidgetLife(trained) > 0, "the oldest summons")
endfunction

function test_autocast_raises_when_an_enemy_comes takes nothing returns nothing
    call IssueImmediateOrder(Necromancer(0), "raisedeadon")
    call Corpse('hfoo', 300, 0)
    call TriggerSleepAction(3)
    call TestEqualInt(Living('uske'), 0)
    call CreateUnit(Player(1), 'hhou', 0, 800, 0)
    call TriggerSleepAction(3)
    call TestEqualInt(Living('uske'), 2)
endfunction

function test_a_graveyard_keeps_up_five_corpses takes nothing returns nothing
    call Make('ugrv', 0, 0)
    call TriggerSleepAction(14.5)
    call TestEqualInt(Owned('ugho'), 0)
    call TriggerSleepAction(1)
    call TestAssert(Owned('ugho') == 1 and Living('ugho') == 0, "a corpse every 15 s")
    call TestAssert(IsUnitInRangeXY(FirstOfGroup(All('ugho')), 0, 0, 200), "beside it")
    call TriggerSleepAction(80)
    call TestEqualInt(Owned('ugho'), 5)
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 0)
    call IssueImmediateOrder(Necromancer(400), "raisedead")
    call TriggerSleepAction(2)
    call TestEqualInt(Owned('ugho'), 4)
endfunction

function test_a_ruined_graveyard_digs_no_more takes nothing returns nothing
    call Killed('ugrv', 0)
    call TriggerSleepAction(20)
    call TestEqualInt(Owned('ugho'), 0)
endfunction

function test_a_stored_corpse_does_not_decay takes nothing returns nothing
    local unit corpse = Corpse('hfoo', 0, 0)
    call Loaded(corpse)
    call TriggerSleepAction(110)
    call TestAssert(IsUnitLoaded(corpse), "still there")
endfunction

function test_a_dropped_corpse_lies_the_whole_time_again takes nothing returns nothing
    local unit corpse = Corpse('hfoo', 0, 0)
    local unit wagon
    call TriggerSleepAction(10)
    set wagon = Loaded(corpse)
    call SetUnitPosition(wagon, 2000, 0)
    call TriggerSleepAction(5)
    call TestAssert(IssueImmediateOrder(wagon, "unloadallcorpses"), "accepted")
    call TriggerSleepAction(87)
    call TestAssert(not IsUnitLoaded(corpse) and IsUnitInRangeXY(corpse, 2000, 0, 150), "by the wagon")
    call TriggerSleepAction(2)
    call TestAssert(IsGone(corpse), "after 88 s")
endfunction

function test_a_stored_corpse_is_raised_where_the_wagon_is takes nothing returns nothing
    local unit wagon = Loaded(Corpse('hfoo', 0, 0))
    local unit enemy = CreateUnit(Player(1), 'unec', 3000, -800, 0)
    call SetUnitPosition(wagon, 3000, 0)
    call TestAssert(not IssueImmediateOrder(enemy, "raisedead"), "not for enemies")
    call RemoveUnit(enemy)
    call TestEqualString(Refusal(Necromancer(0), "raisedead"), "Cantfindcorpse")
    call IssueImmediateOrder(Necromancer(3000), "raisedead")
    call TriggerSleepAction(1.5)
    call TestAssert(IsUnitInRange(FirstOfGroup(All('uske')), wagon, 100), "raised")
endfunction

function test_a_ghoul_walks_to_the_wagon_to_eat takes nothing returns nothing
    local unit wagon = Loaded(Corpse('hfoo', 3000, 0))
    local unit ghoul = Ghoul(0, 100)
    call SetUnitPosition(wagon, 600, 0)
    call IssueImmediateOrder(ghoul, "cannibalize")
    call TriggerSleepAction(4)
    call TestAssert(GetWidgetLife(ghoul) > 120 and IsUnitInRange(ghoul, wagon, 60), "eating")
endfunction

function test_a_destroyed_wagon_spills_its_corpses takes nothing returns nothing
    local unit corpse = Corpse('hfoo', 0, 0)
    call KillUnit(Loaded(corpse))
    call TestAssert(not IsUnitLoaded(corpse) and not IsUnitHidden(corpse), "on the ground")
endfunction

function test_get_corpse_on_autocast_fills_the_hold takes nothing returns nothing
    local unit wagon = Make('umtw', 0, 0)
    local unit far = Corpse('hfoo', -1200, 0)
    local group left = CreateGroup()
    local integer i = 0
    loop
        exitwhen i == 9
        call Corpse('hfoo', 300, 20 * i)
        set i = i + 1
    endloop
    call TestAssert(IssueImmediateOrderById(wagon, 852051), "switched on")
    call TriggerSleepAction(20)
    call GroupEnumUnitsInRange(left, 0, 0, 900, null)
    call TestEqualInt(CountUnitsInGroup(left) - 1, 1)
    call TestAssert(not IsUnitLoaded(far), "only within its area")
    call TestEqualString(Refusal(wagon, "loadcorpse"), "Noroom")
endfunction

function test_exhume_stocks_the_hold_once_researched takes nothing returns nothing
    local unit wagon = Make('umtw', 0, 0)
    call TriggerSleepAction(16)
    call TestEqualInt(Owned('ucry'), 0)
    call SetPlayerTechResearched(Player(0), 'Ruex', 1)
    call TriggerSleepAction(80)
    call TestEqualInt(Owned('ucry'), 5)
    call IssueImmediateOrder(Necromancer(0), "raisedead")
    call TriggerSleepAction(2)
    call TestEqualInt(Owned('ucry'), 4)
    call TriggerSleepAction(15)
    call TestEqualInt(Owned('ucry'), 5)
endfunction
