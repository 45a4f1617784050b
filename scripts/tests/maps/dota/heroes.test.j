// Every hero is picked from its tavern, and learns each skill. Then each button that it has is used,
// in a game of its own, and the map's triggers get the time to carry the spell out.
globals
    unit hero
    unit foe
    unit creep
    unit friend
    destructable tree
    integer spell
    boolean isCast = false
endglobals

function setup takes nothing returns nothing
    local integer heroes = 0
    local integer index = 0
    call StartAllPick()
    loop
        exitwhen index == TAVERNS
        set heroes = heroes + TestWareCount(taverns[index])
        set index = index + 1
    endloop
    call TestEqualInt(heroes, 79)
    set creep = Bystander(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ugho', 0, 200)
    set friend = Bystander(sentinel, 'esen', -200, 0)
    set tree = CreateDestructable('LTlt', SPOT_X, SPOT_Y - 256, 0, 1, 0)
    call KillUnit(Bystander(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ugho', -150, 150))
    call TriggerSleepAction(4)
endfunction

function LearnEverySkill takes nothing returns nothing
    local integer index = 0
    call SetHeroLevel(hero, 25, false)
    loop
        exitwhen index >= TestSkillCount(hero)
        call Learn(hero, TestSkill(hero, index))
        call TestEqualInt(GetHeroSkillPoints(hero), 24 - index)
        set index = index + 1
    endloop
    call TestAssert(index >= 4, "it has too few skills")
endfunction

function IsSpell takes integer id returns boolean
    local string order = TestAbilityOrder(id)
    if order == null or order == "attack" or order == "move" or order == "attributemodskill" then
        return false
    endif
    return not TestIsAbilityHidden(hero, id)
endfunction

// The map's triggers give some heroes spells that are not among their skills.
function EachSpell takes nothing returns integer
    local integer array spells
    local integer count = 0
    local integer index = 0
    loop
        exitwhen BlzGetUnitAbilityByIndex(hero, index) == null
        set spells[count] = BlzGetAbilityId(BlzGetUnitAbilityByIndex(hero, index))
        if IsSpell(spells[count]) then
            set count = count + 1
        endif
        set index = index + 1
    endloop
    return spells[TestEach(count)]
endfunction

function IsAimedAt takes widget target returns boolean
    return TestTargetOrder(sentinel, hero, TestAbilityOrder(spell), target)
endfunction

function IsOrdered takes nothing returns boolean
    if IsAimedAt(foe) or IsAimedAt(creep) or IsAimedAt(friend) or IsAimedAt(hero) or IsAimedAt(tree) then
        return true
    elseif TestPointOrder(sentinel, hero, TestAbilityOrder(spell), SPOT_X + 300, SPOT_Y) then
        return true
    endif
    return TestImmediateOrder(sentinel, hero, TestAbilityOrder(spell))
endfunction

function NoteCast takes nothing returns nothing
    set isCast = isCast or GetSpellAbilityId() == spell
endfunction

function IsCast takes nothing returns boolean
    // Defend is a stance, and fires no spell event.
    return isCast or TestAbilityOrder(spell) == "defend"
endfunction

function test_hero takes nothing returns nothing
    local unit tavern = taverns[TestEach(TAVERNS)]
    local integer id = TestWare(tavern, TestEach(TestWareCount(tavern)))
    local trigger casts = CreateTrigger()
    call TestLabel(GetObjectName(id))
    // The map lets no hero be in the game twice.
    set foe = Bystander(scourge, IntegerTertiaryOp(id == 'NC00', 'UC42', 'NC00'), 200, 0)
    set hero = Pick(sentinel, tavern, id)
    call SetHeroLevel(foe, 25, false)
    call SetUnitPosition(foe, SPOT_X + 200, SPOT_Y)
    call LearnEverySkill()
    set spell = EachSpell()
    call TestLabel(GetObjectName(id) + ", " + GetObjectName(spell))

    call TriggerRegisterUnitEvent(casts, hero, EVENT_UNIT_SPELL_EFFECT)
    call TriggerAddAction(casts, function NoteCast)
    call SetUnitPosition(hero, SPOT_X, SPOT_Y)
    call SetUnitState(hero, UNIT_STATE_MANA, 9999)
    call SetWidgetLife(friend, 100)
    call TriggerSleepAction(0.5)
    call TestAssert(IsOrdered(), "it takes no target that is here")
    call TestWaitUntil(function IsCast, 10)
    call TriggerSleepAction(15)
endfunction
