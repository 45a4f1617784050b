// Who casts of its own accord, and what becomes of its orders.

function test_a_computer_casts_in_a_fight_and_not_at_rest takes nothing returns nothing
    call Mage('AHwe')
    call NoCasts()
    call Dummy('hfoo', 300, 0)
    call AwaitCast('AHwe')
endfunction

function test_a_user_does_not takes nothing returns nothing
    call Teach(Make(0, 'Hpal', 0, 0), 'AHtb')
    call Foe('hfoo', 200, 0)
    call NoCasts()
endfunction

function test_a_paused_unit_waits takes nothing returns nothing
    local unit u = Mage('AHtb')
    call PauseUnit(u, true)
    call Foe('hfoo', 200, 0)
    call NoCasts()
    call PauseUnit(u, false)
    call AwaitCast('AHtb')
endfunction

function test_pausing_the_ai_stops_no_spell takes nothing returns nothing
    call Mage('AHtb')
    call PauseCompAI(Player(CPU), true)
    call Dummy('hfoo', 200, 0)
    call AwaitCast('AHtb')
endfunction

function test_a_sleeping_creep_casts_once_it_is_woken takes nothing returns nothing
    local unit u = Teach(Creep('nogr', 0, 0), 'ACtb')
    local unit a
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call Wait(1)
    set a = Foe('hfoo', 200, 0)
    call NoCasts()
    call IssueTargetOrder(a, "attack", u)
    call AwaitCast('ACtb')
endfunction

function test_creeps_at_peace_are_left_alone takes nothing returns nothing
    local unit u = Mage('AHtb')
    local unit bystander = Creep('nogr', -650, 0)
    call SetUnitAcquireRange(bystander, 200)
    call Wound(bystander, 0.1)
    call SetUnitAcquireRange(u, 200)
    call Dummy('hfoo', 100, 0)
    call AwaitCast('AHtb')
    call TestAssert(lastTarget != bystander, "the enemy at hand")
endfunction

function test_a_move_order_is_not_put_off takes nothing returns nothing
    local unit u = Mage('AHtb')
    call Foe('hrif', 200, 200)
    call IssuePointOrder(u, "move", 2000, 0)
    call NoCasts()
    call TestAssert(Hits(u) > 0, "it was shot at")
    call AssertOrder(u, "move")
endfunction

function test_an_attack_order_is_taken_up_again takes nothing returns nothing
    local unit u = Mage('AHtb')
    local unit far = Dummy('hhou', 500, 0)
    local unit near = Dummy('hfoo', 0, 200)
    call IssueTargetOrder(u, "attack", far)
    call AwaitCast('AHtb')
    call Wait(4)
    call AssertOrder(u, "attack")
    call TestAssert(lastTarget == near and Hits(far) > 0, "the bolt, and then the farm")
endfunction

function test_a_patrol_keeps_both_its_ends takes nothing returns nothing
    local unit u = Mage('AHtb')
    local unit a = Dummy('hfoo', 1100, 100)
    call IssuePointOrder(u, "patrol", 1000, 0)
    call AwaitCast('AHtb')
    call RemoveUnit(a)
    loop
        exitwhen GetUnitX(u) < 60
        call TestAssert(Now() < 15, "back at the start")
        call Wait(0.1)
    endloop
    call AssertOrder(u, "patrol")
endfunction

function test_a_creep_that_has_cast_goes_back_to_its_post takes nothing returns nothing
    local unit u = Teach(Creep('nogr', 0, 0), 'ACtb')
    local unit a = Dummy('hfoo', 450, 0)
    call SetUnitState(u, UNIT_STATE_MANA, 0)
    call Wait(3)
    call TestAssert(GetUnitX(u) > 250, "it has come")
    call SetUnitState(u, UNIT_STATE_MANA, 100)
    call AwaitCast('ACtb')
    call RemoveUnit(a)
    call Wait(5)
    call TestAssert(Away(u, 0, 0) < 50, "home")
endfunction

function test_a_channel_is_not_broken takes nothing returns nothing
    local unit u = Teach(Mage('AHtb'), 'AHbz')
    call Foe('hrif', 300, 0)
    call IssuePointOrder(u, "blizzard", 0, 500)
    call Wait(5)
    call AssertOrder(u, "blizzard")
    call AwaitCast('AHtb')
endfunction

function test_a_target_that_runs_is_not_followed takes nothing returns nothing
    local unit u = Mage('AEmb')
    local unit a = Foe('hsor', 0, 380)
    call SetUnitMoveSpeed(u, 150)
    call SetUnitMoveSpeed(a, 150)
    call SetUnitFacing(a, 90)
    call IssuePointOrder(a, "move", 0, 3000)
    call IssueTargetOrder(u, "attack", Dummy('hhou', 300, 0))
    call Wait(1)
    call AssertOrder(u, "manaburn")
    call Wait(3)
    call AssertOrder(u, "attack")
endfunction

function test_channel_is_never_cast takes nothing returns nothing
    call Mage('ANcl')
    call Foe('hfoo', 200, 0)
    call NoCasts()
endfunction
