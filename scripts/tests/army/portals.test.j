// Going home by Town Portal.

// Starts a melee army of a hero with a scroll and a knight, and puts it far from home.
function FarFromHome takes nothing returns unit
    call Raise(1, 'Hpal')
    call StartWith(1, 'hkni')
    call Ask('adda', 1, 'Hpal')
    call Tell('mele')
    call UnitAddItemById(troop[0], 'stwp')
    call SetUnitPosition(troop[0], 4000, 0)
    call SetUnitPosition(troop[1], 4000, 100)
    call Ask('goto', 7000, 0)
    call TriggerSleepAction(2)
    return troop[0]
endfunction

function test_a_hurt_hero_takes_its_group_home takes nothing returns nothing
    local unit hero = FarFromHome()
    call Tell('hfle')
    call Make(FOE, 'hfoo', GetUnitX(hero) + 200, 0)
    call TriggerSleepAction(2)
    call TestAssert(UnitItemInSlot(hero, 0) != null, "kept while it is well")
    call SetWidgetLife(hero, 150)
    call TriggerSleepAction(12)
    call TestAssert(IsUnitInRange(hero, hall, 1200) and IsUnitInRange(troop[1], hall, 1200), "home")
endfunction

function test_a_far_army_comes_to_its_town_at_once takes nothing returns nothing
    local unit hero = FarFromHome()
    call AwaitDeath(Make(FOE, 'hfoo', -3000, 400), 22)
    call TestAssert(UnitItemInSlot(hero, 0) == null, "by the scroll")
endfunction
