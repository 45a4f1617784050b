// What a test file can ask of the runner: `setup`, mocks, TestEach and TestWaitUntil.
globals
    unit footman
    integer setups = 0
    integer kills = 0
    integer asked = 0
    timer clock = CreateTimer()
    string trail = ""
endglobals

function Twice takes integer n returns integer
    return 2 * n
endfunction

function Quadruple takes integer n returns integer
    return Twice(Twice(n))
endfunction

function Step takes nothing returns nothing
    set trail = trail + "step "
endfunction

function mock_Twice takes integer n returns integer
    return Twice(n) + 1
endfunction

function mock_Step takes nothing returns nothing
    set trail = trail + "mock "
    call Step()
endfunction

function mock_KillUnit takes unit which returns nothing
    set kills = kills + 1
    call KillUnit(which)
endfunction

function mock_GetRandomInt takes integer low, integer high returns integer
    return high
endfunction

function mock_SquareRoot takes real x returns real
    call TriggerSleepAction(1)
    return SquareRoot(x)
endfunction

function setup takes nothing returns nothing
    set setups = setups + 1
    set footman = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TimerStart(clock, 1000, false, null)
    call TriggerSleepAction(3)
endfunction

function test_each_test_has_its_own_copy_of_what_setup_left takes nothing returns nothing
    call TestEach(2)
    call TestEqualInt(setups, 1)
    call TestEqualReal(TimerGetElapsed(clock), 3.1, 0.01)
    call TestAssert(GetWidgetLife(footman) > 0, "another test's kill shows")
    call KillUnit(footman)
endfunction

function test_a_mock_takes_every_call_but_its_own takes nothing returns nothing
    call TestEqualInt(Quadruple(1), 7)
    call KillUnit(footman)
    call TestEqualInt(kills, 1)
    call TestAssert(GetWidgetLife(footman) <= 0, "the original was not called")
endfunction

function test_a_mock_is_called_as_code_and_by_name takes nothing returns nothing
    call ForForce(GetForceOfPlayer(Player(0)), function Step)
    call ExecuteFunc("Step")
    call TestEqualString(trail, "mock step mock step ")
endfunction

function test_blizzard_j_calls_the_mock_of_a_native takes nothing returns nothing
    local unit last = CreateUnit(Player(0), 'hpea', 300, 0, 0)
    local group two = CreateGroup()
    call GroupAddUnit(two, footman)
    call GroupAddUnit(two, last)
    // It takes a later unit only on a roll of 1.
    call TestAssert(GroupPickRandomUnit(two) == footman, "the pick was random")
endfunction

function test_the_mock_of_a_native_may_wait_inside_an_expression takes nothing returns nothing
    local real a = 100
    call TestEqualReal(a * 2 + SquareRoot(9) * Pow(SquareRoot(4), 2), 212, 0.01)
    call TestEqualReal(TimerGetElapsed(clock), 5.3, 0.01)
endfunction

function HasArrived takes nothing returns boolean
    set asked = asked + 1
    return GetUnitX(footman) > 500
endfunction

function test_a_wait_ends_when_its_condition_holds takes nothing returns nothing
    call IssuePointOrder(footman, "move", 2000, 0)
    call TestWaitUntil(function HasArrived, 10)
    call TestEqualReal(GetUnitX(footman), 515, 15)
    set asked = 0
    call TestWaitUntil(function HasArrived, 0)
    call TestEqualInt(asked, 1)
endfunction

function IsFifthLook takes nothing returns boolean
    set asked = asked + 1
    return asked == 5
endfunction

function test_a_condition_is_asked_in_a_paused_game takes nothing returns nothing
    call PauseGame(true)
    call TestWaitUntil(function IsFifthLook, 0.4)
    call TestEqualReal(TimerGetElapsed(clock), 3.1, 0.01)
endfunction

function TellOne takes nothing returns nothing
    if GetLocalPlayer() == Player(asked) then
        call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "for you")
    endif
endfunction

function IsTold takes nothing returns boolean
    return TestWasShown(Player(asked), "for you")
endfunction

function test_other_machines_follow_values_mocks_and_waits takes nothing returns nothing
    set asked = TestEach(3) + GetRandomInt(-9, 1)
    call TestLabel(GetPlayerName(Player(asked)))
    call TimerStart(CreateTimer(), 1, false, function TellOne)
    call TestWaitUntil(function IsTold, 2)
    call TestEqualReal(TimerGetElapsed(clock), 4.15, 0.06)
    call TestAssert(not TestWasShown(Player(asked + 1), "for you"), "the next was told too")
endfunction
