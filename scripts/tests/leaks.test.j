globals
    location kept = null
endglobals

function Tidy takes nothing returns nothing
    local group g = CreateGroup()
    call DestroyGroup(g)
    set g = null
    set kept = Location(0, 0)
endfunction

function test_tidy_code_passes takes nothing returns nothing
    call TestAssertNoLeaks(function Tidy)
endfunction

function test_an_object_is_lost_with_its_last_reference takes nothing returns nothing
    local integer before = TestLeakCount()
    local location held = Location(0, 0)
    set kept = held
    call TriggerSleepAction(0.5)
    set kept = null
    call TestEqualInt(TestLeakCount(), before)
    set held = null
    call TestEqualInt(TestLeakCount(), before + 1)
endfunction
