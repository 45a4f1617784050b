// What single spells do, as their tooltips say, and how a recipe is put together.
globals
    unit hero
    unit victim
endglobals

function setup takes nothing returns nothing
    call StartAllPick()
    set victim = Bystander(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ugho', 400, 0)
endfunction

function PickByName takes integer tavern, string name returns nothing
    set hero = Pick(sentinel, taverns[tavern], TestUnitId(name))
endfunction

function SkillCalled takes string name returns integer
    local integer index = 0
    loop
        exitwhen GetObjectName(TestSkill(hero, index)) == name
        set index = index + 1
        call TestAssert(index < TestSkillCount(hero), "it has no " + name)
    endloop
    return TestSkill(hero, index)
endfunction

// Learns the first level of a skill, and goes to the victim. Returns the skill's order.
function Prepare takes string name returns string
    call SetHeroLevel(hero, 6, false)
    call Learn(hero, SkillCalled(name))
    call SetUnitPosition(hero, SPOT_X, SPOT_Y)
    call UnitAddAbility(hero, 'Abun')
    call TriggerSleepAction(0.5)
    return TestAbilityOrder(SkillCalled(name))
endfunction

function IsHurt takes nothing returns boolean
    return GetUnitLifePercent(victim) < 99
endfunction

function ExpectDamage takes real damage returns nothing
    call TestWaitUntil(function IsHurt, 5)
    call TestEqualReal(GetUnitState(victim, UNIT_STATE_MAX_LIFE) - GetWidgetLife(victim), damage, 2)
endfunction

function test_laguna_blade_deals_its_damage takes nothing returns nothing
    call PickByName(0, "Slayer")
    call TestAssert(TestTargetOrder(sentinel, hero, Prepare("Laguna Blade"), victim), "refused")
    call ExpectDamage(450)
endfunction

function test_meat_hook_drags_its_victim_to_the_butcher takes nothing returns nothing
    call PickByName(6, "Butcher")
    call SetUnitPosition(victim, SPOT_X + 300, SPOT_Y)
    call TestAssert(TestPointOrder(sentinel, hero, Prepare("Meat Hook"), SPOT_X + 300, SPOT_Y), "refused")
    call ExpectDamage(100)
    call TriggerSleepAction(2)
    call TestAssert(IsUnitInRange(victim, hero, 100), "it was not dragged")
endfunction

function test_waveform_carries_the_morphling_through_its_victim takes nothing returns nothing
    call PickByName(0, "Morphling")
    call TestAssert(TestPointOrder(sentinel, hero, Prepare("Waveform"), SPOT_X + 600, SPOT_Y), "refused")
    call ExpectDamage(100)
    call TriggerSleepAction(2)
    call TestEqualReal(GetUnitX(hero), SPOT_X + 600, 100)
endfunction

function test_a_bracer_is_made_of_its_parts_and_its_recipe takes nothing returns nothing
    local integer strength
    call PickByName(0, "Rogue Knight")
    set strength = GetHeroStr(hero, true)
    call BotPlayAs(sentinel)
    call BotBuy(hero, TestFindUnit(Player(0), "Sena The Accessorizer"), TestItemId("Gauntlets of Strength"))
    call TestAssert(TestBuy(sentinel, TestFindUnit(Player(0), "Sena The Accessorizer"), TestItemId("Circlet of Nobility")), "no circlet")
    call TestEqualInt(UnitInventoryCount(hero), 2)
    call BotBuy(hero, TestFindUnit(Player(0), "Recipe Shop 1"), 'rres')
    call TriggerSleepAction(1)
    call TestEqualInt(UnitInventoryCount(hero), 1)
    call TestAssert(UnitHasItemOfTypeBJ(hero, TestItemId("Bracer")), "it is not a Bracer")
    call TestEqualInt(GetHeroStr(hero, true), strength + 6)
endfunction
