// The natives that the tests of `jassrun explore` are written with.
globals
    integer ticks = 0
endglobals

function Tick takes nothing returns nothing
    set ticks = ticks + 1
endfunction

function test_advancing_wakes_after_the_timers_of_that_time takes nothing returns nothing
    local timer clock = CreateTimer()
    call TimerStart(clock, 100, false, null)
    call TestAdvanceTo(1.3)
    call TestEqualReal(TimerGetElapsed(clock), 1.3, 0.001)
    call TimerStart(CreateTimer(), 0.25, true, function Tick)
    call TestAdvanceTo(2.3)
    call TestEqualInt(ticks, 4)
    call TestAdvanceTo(1)
    call TestEqualReal(TimerGetElapsed(clock), 2.3, 0.001)
    call PauseGame(true)
    call TestAdvanceTo(9)
    call TestEqualInt(ticks, 4)
endfunction

function test_things_are_found_by_type_and_place takes nothing returns nothing
    local unit first = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    local unit second = CreateUnit(Player(0), 'hfoo', 200, 0, 0)
    local item near = CreateItem('rat6', 500, 0)
    local item far = CreateItem('rat6', 900, 0)
    local destructable tree = CreateDestructable('LTlt', 0, 1024, 0, 1, 0)
    call TestAssert(TestNthUnit(Player(0), 'hfoo', 1) == second, "the second is not found")
    call TestAssert(TestNthUnit(Player(1), 'hfoo', 0) == null, "another's unit is found")
    call KillUnit(first)
    call TestAssert(TestNthUnit(null, 'hfoo', 0) == second, "the dead are counted")
    call TestAssert(TestNearestItem('rat6', 0, 0) == near, "the near item is not found")
    call SetItemVisible(near, false)
    call TestAssert(TestNearestItem('rat6', 0, 0) == far, "a hidden item is found")
    call TestAssert(TestNearestDestructable('LTlt', 0, 0) == tree, "the tree is not found")
    call KillDestructable(tree)
    call TestAssert(TestNearestDestructable('LTlt', 0, 0) == null, "a felled tree is found")
endfunction

function test_only_the_owner_parts_with_an_item takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    local unit friend = CreateUnit(Player(0), 'Hamg', 200, 0, 0)
    local item claws = UnitAddItemById(hero, 'rat6')
    call TestAssert(not TestDropItem(Player(1), hero, claws, 0, 0), "a stranger dropped it")
    call TestEqualString(TestLastRefusal(), "NotControlled")
    call TestAssert(TestGiveItem(Player(0), hero, claws, friend), "giving was refused")
    call TestAdvanceTo(3)
    call TestAssert(TestCarriedItem(friend, 'rat6') == claws, "the friend lacks it")
    call TestAssert(not TestDropItem(Player(0), hero, claws, 0, 0), "it was dropped from afar")
    call TestEqualString(TestLastRefusal(), "NotCarried")
    call TestAssert(TestDropItem(Player(0), friend, claws, 300, 0), "dropping was refused")
    call TestAdvanceTo(6)
    call TestAssert(TestNearestItem('rat6', 0, 0) == claws, "it is not on the ground")
endfunction
