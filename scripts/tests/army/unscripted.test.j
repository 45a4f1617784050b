// The guard posts of a computer that has no AI script.

function Guard takes real y returns unit
    call SetPlayerController(AI, MAP_CONTROL_COMPUTER)
    return Make(AI, 'hfoo', 0, y)
endfunction

// Has an enemy from afar hit a unit, and vanish.
function Prick takes unit u returns nothing
    local unit enemy = Make(FOE, 'hfoo', 6000, 6000)
    call UnitDamageTarget(enemy, u, 1, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call RemoveUnit(enemy)
endfunction

function test_a_guard_that_a_trigger_moves_stays_until_it_fights takes nothing returns nothing
    local unit guard = Guard(0)
    call IssuePointOrder(guard, "move", 1000, 0)
    call TriggerSleepAction(20)
    call TestAssert(Near(guard, 1000, 0, 82), "it stays")
    call Prick(guard)
    call TriggerSleepAction(12)
    call TestAssert(Near(guard, 0, 0, 82), "it is back")
    call TriggerSleepAction(5)
    call IssuePointOrder(guard, "move", 1000, 0)
    call TriggerSleepAction(20)
    call TestAssert(Near(guard, 1000, 0, 82), "that fight is forgotten")
endfunction

function test_a_guard_goes_back_after_a_chase takes nothing returns nothing
    local unit guard = Guard(0)
    local unit bait = Make(FOE, 'hpea', 450, 0)
    call SetWidgetLife(bait, 1)
    call AwaitDeath(bait, 10)
    call TestAssert(not Near(guard, 0, 0, 200), "it has left its post")
    call TriggerSleepAction(10)
    call TestAssert(Near(guard, 0, 0, 82), "it is back")
endfunction

function test_a_guard_ends_its_order_first_and_a_released_one_stays takes nothing returns nothing
    local unit guard = Guard(0)
    local unit free = Guard(500)
    call RemoveGuardPosition(free)
    call IssuePointOrder(guard, "move", 3000, 0)
    call IssuePointOrder(free, "move", 3000, 500)
    call TriggerSleepAction(1)
    call Prick(guard)
    call Prick(free)
    call TriggerSleepAction(11)
    call TestAssert(Near(guard, 3000, 0, 100), "it obeys")
    call TriggerSleepAction(20)
    call TestAssert(Near(guard, 0, 0, 82), "it is back")
    call TestAssert(Near(free, 3000, 500, 100), "the released one")
endfunction

function test_a_paused_computer_waits takes nothing returns nothing
    local unit guard = Guard(0)
    call PauseCompAI(AI, true)
    call SetUnitX(guard, 500)
    call TriggerSleepAction(1)
    call Prick(guard)
    call TriggerSleepAction(12)
    call TestAssert(Near(guard, 500, 0, 1), "paused")
    call PauseCompAI(AI, false)
    call TriggerSleepAction(10)
    call TestAssert(Near(guard, 0, 0, 82), "it is back")
endfunction

function test_a_script_that_starts_later_takes_the_posts_over takes nothing returns nothing
    local unit guard = Guard(0)
    call Start()
    call SetUnitX(guard, 500)
    call Prick(guard)
    call TriggerSleepAction(12)
    call TestAssert(Near(guard, 500, 0, 1), "it waits for ReturnGuardPosts")
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 1)
endfunction
