// What the common libraries of map makers rely on.

globals
    string heard = ""
endglobals

function HearSummoning takes nothing returns nothing
    set heard = heard + GetUnitName(GetTriggerUnit()) + " by " + GetUnitName(GetSummoningUnit()) + ". "
endfunction

function IsElemental takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'hwat'
endfunction

function test_a_players_summon_event_is_about_the_new_unit takes nothing returns nothing
    local unit mage = CreateUnit(Player(0), 'Hamg', 0, 0, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SUMMON, Filter(function IsElemental))
    call TriggerRegisterUnitEvent(t, mage, EVENT_UNIT_SUMMON)
    call TriggerAddAction(t, function HearSummoning)
    call SelectHeroSkill(mage, 'AHwe')
    call IssueImmediateOrder(mage, "waterelemental")
    call TriggerSleepAction(2)
    call TestEqualString(heard, "Water Elemental by Archmage. Archmage by Archmage. ")
endfunction

function test_any_build_ability_stands_for_a_workers_own takes nothing returns nothing
    local unit worker = CreateUnit(Player(0), 'hpea', 0, 0, 0)
    call TestEqualInt(GetUnitAbilityLevel(worker, 'AObu'), 1)
    call TestAssert(UnitRemoveAbility(worker, 'ANbu'), "removed")
    call TestEqualInt(GetUnitAbilityLevel(worker, 'AHbu'), 0)
endfunction

function test_an_upgrade_in_progress_reads_as_an_ability takes nothing returns nothing
    local unit hall = CreateUnit(Player(0), 'htow', 0, 0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call TestEqualInt(GetUnitAbilityLevel(hall, 'AUnP'), 0)
    call IssueImmediateOrderById(hall, 'hkee')
    call TestEqualInt(GetUnitAbilityLevel(hall, 'AUnP'), 1)
    call TestEqualInt(GetUnitAbilityLevel(hall, 'ABnP'), 0)
endfunction

function HearOrder takes nothing returns nothing
    local unit u = GetTriggerUnit()
    set heard = heard + OrderId2String(GetIssuedOrderId()) + I2S(GetUnitAbilityLevel(u, 'Amdf'))
    if IsUnitType(u, UNIT_TYPE_DEAD) then
        set heard = heard + " dead"
    endif
    set heard = heard + ". "
endfunction

// A unit with the hidden stance by which indexers follow it.
function Indexed takes integer id returns unit
    local unit u = CreateUnit(Player(0), id, 0, 0, 0)
    local trigger t = CreateTrigger()
    call SetPlayerAbilityAvailable(Player(0), 'Amdf', false)
    call UnitAddAbility(u, 'Amdf')
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ISSUED_ORDER)
    call TriggerAddAction(t, function HearOrder)
    return u
endfunction

function test_an_indexer_sees_a_death_a_revival_and_a_removal takes nothing returns nothing
    local unit hero = Indexed('Hpal')
    call KillUnit(hero)
    call ReviveHero(hero, 0, 0, false)
    call TestEqualString(heard, "magicundefense1 dead. magicundefense1. ")
    set heard = ""
    call RemoveUnit(hero)
    call TriggerSleepAction(0)
    call TestEqualString(heard, "magicundefense1 dead. magicundefense0 dead. ")
endfunction

function test_an_indexer_sees_a_morph takes nothing returns nothing
    call SetPlayerTechResearched(Player(0), 'Redc', 2)
    call IssueImmediateOrder(Indexed('edoc'), "bearform")
    call TriggerSleepAction(5)
    call TestEqualString(heard, "bearform1. magicundefense0. ")
endfunction

function test_an_indexer_sees_an_unloading takes nothing returns nothing
    local unit zeppelin = CreateUnit(Player(0), 'nzep', 100, 0, 0)
    call IssueTargetOrder(zeppelin, "load", Indexed('hrif'))
    call TriggerSleepAction(3)
    call IssuePointOrder(zeppelin, "unloadall", 300, 0)
    call TriggerSleepAction(3)
    call TestEqualString(heard, "stop1. ")
endfunction

function test_showing_a_unit_ends_a_locust_that_it_has_lost takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call UnitAddAbility(u, 'Aloc')
    call ShowUnit(u, false)
    call ShowUnit(u, true)
    call TestAssert(not BlzIsUnitSelectable(u), "it still has Locust")
    call ShowUnit(u, false)
    call UnitRemoveAbility(u, 'Aloc')
    call ShowUnit(u, true)
    call TestAssert(BlzIsUnitSelectable(u), "it is free")
endfunction

function test_a_hidden_caster_aims_as_far_as_it_would_see takes nothing returns nothing
    local unit caster = CreateUnit(Player(0), 'Ofar', 0, 0, 0)
    local unit near = CreateUnit(Player(1), 'hpea', 400, 0, 0)
    local unit next = CreateUnit(Player(1), 'hpea', 600, 0, 0)
    local unit far = CreateUnit(Player(1), 'hpea', -2500, 0, 0)
    local unit unseen = CreateUnit(Player(1), 'ushd', 0, -700, 0)
    call ShowUnit(caster, false)
    call SelectHeroSkill(caster, 'AOcl')
    call TriggerSleepAction(3)
    call TestAssert(not IsUnitVisible(near, Player(0)), "its owner sees nothing")
    call TestAssert(not IssueTargetOrder(caster, "chainlightning", far), "beyond its sight")
    call TestAssert(not IssueTargetOrder(caster, "chainlightning", unseen), "invisible")
    call TestAssert(IssueTargetOrder(caster, "chainlightning", near), "within its sight")
    call TriggerSleepAction(2)
    call TestAssert(GetWidgetLife(near) < 200 and GetWidgetLife(next) < 200, "it strikes and jumps")
endfunction

function test_a_hero_hidden_while_dead_is_revived_in_plain_sight takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call KillUnit(hero)
    call TriggerSleepAction(10)
    call ShowUnit(hero, false)
    call TestAssert(ReviveHero(hero, 0, 0, false), "revived")
    call TestAssert(not IsUnitHidden(hero), "shown")
endfunction
