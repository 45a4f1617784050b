// Defending towns, and guard posts.

function test_defenders_come_to_a_building_under_attack takes nothing returns nothing
    local unit raider = Make(FOE, 'hfoo', -3000, 2300)
    call Make(AI, 'hhou', -3000, 2000)
    call Raise(3, 'hkni')
    call Start()
    call Await('thrt', 5, "the alarm")
    call AwaitDeath(raider, 25)
    call TriggerSleepAction(20)
    call TestAssert(not Is('thrt') and IsUnitInRange(troop[0], hall, 1000), "peace")
endfunction

function test_an_ally_is_helped_only_if_the_script_says_so takes nothing returns nothing
    local unit raider = Make(FOE, 'hfoo', -3000, 2300)
    call SetPlayerAllianceStateBJ(AI, Player(2), bj_ALLIANCE_ALLIED)
    call SetPlayerAllianceStateBJ(Player(2), AI, bj_ALLIANCE_ALLIED)
    call Make(Player(2), 'hbar', -3000, 2000)
    call Raise(3, 'hkni')
    call Start()
    call TriggerSleepAction(8)
    call TestAssert(IsUnitInRange(troop[0], hall, 1000), "it stays")
    call Tell('help')
    call AwaitDeath(raider, 25)
endfunction

function test_a_melee_army_turns_back_for_its_town takes nothing returns nothing
    call StartWith(3, 'hkni')
    call Tell('mele')
    call Ask('goto', 7000, 0)
    call TriggerSleepAction(8)
    call AwaitDeath(Make(FOE, 'hfoo', -3000, 400), 25)
endfunction

function test_peasants_take_up_arms_and_lay_them_down takes nothing returns nothing
    local unit peasant = Make(AI, 'hpea', -3400, -300)
    local unit raider = Make(FOE, 'hfoo', -3000, 400)
    call Start()
    call UnitAddAbility(hall, 'Amic')
    call Tell('mele')
    call TriggerSleepAction(6)
    call TestEqualInt(GetUnitTypeId(peasant), 'hmil')
    call RemoveUnit(raider)
    call TriggerSleepAction(14)
    call TestEqualInt(GetUnitTypeId(peasant), 'hpea')
endfunction

function test_peons_man_a_burrow takes nothing returns nothing
    local unit peon = Make(AI, 'opeo', -3400, 900)
    local unit burrow = Make(AI, 'otrb', -3000, 900)
    local unit raider = Make(FOE, 'hfoo', -2800, 1100)
    call Start()
    call Tell('mele')
    call TriggerSleepAction(6)
    call TestAssert(IsUnitInTransport(peon, burrow), "inside")
    call RemoveUnit(raider)
    call TriggerSleepAction(11)
    call TestAssert(not IsUnitLoaded(peon), "out again")
endfunction

function test_placed_units_return_to_their_posts_unless_released takes nothing returns nothing
    local unit early = Make(AI, 'hfoo', 0, 0)
    local unit free = Make(AI, 'hfoo', 0, 1000)
    local unit late
    call RemoveGuardPosition(free)
    call Start()
    set late = Make(AI, 'hfoo', 0, -1000)
    call SetUnitX(early, 500)
    call SetUnitX(free, 500)
    call SetUnitX(late, 500)
    call Tell('retn')
    call TriggerSleepAction(5)
    call TestAssert(Near(early, 0, 0, 82) and Near(late, 0, -1000, 82), "the guards")
    call TestAssert(Near(free, 500, 1000, 1), "the released one")
endfunction

function test_a_post_is_refilled_as_often_as_the_script_says takes nothing returns nothing
    call Raise(3, 'hfoo')
    call Start()
    call Ask('repl', 1, 0)
    call Ask('post', 'hfoo', -1000)
    call Tell('fill')
    call TriggerSleepAction(8)
    call TestAssert(Near(troop[2], -1000, 0, 82), "the first guard")
    call KillUnit(troop[2])
    call Tell('fill')
    call TriggerSleepAction(8)
    call TestAssert(Near(troop[1], -1000, 0, 82), "its replacement")
    call KillUnit(troop[1])
    call Tell('fill')
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 0)
endfunction

function test_a_paused_computer_gives_no_orders takes nothing returns nothing
    call StartWith(1, 'hfoo')
    call PauseCompAI(AI, true)
    call OnOrder(function CountOrder)
    call CommandAI(AI, 2000, 0)
    call CommandAI(AI, 'goto', 0)
    call TriggerSleepAction(3)
    call TestEqualInt(orders, 0)
    call PauseCompAI(AI, false)
    call Await('goal', 25, "it sets out afterwards")
endfunction

function test_an_empty_post_has_one_guard_trained takes nothing returns nothing
    call Make(AI, 'hbar', -3000, 1000)
    call Start()
    call Ask('post', 'hfoo', -2000)
    call SetPlayerState(AI, PLAYER_STATE_RESOURCE_GOLD, 1000)
    call Tell('fill')
    call Tell('fill')
    call TriggerSleepAction(21)
    call Tell('fill')
    call TestEqualInt(Ask('ignd', 'hfoo', 0), 1)
    call TestEqualInt(GetPlayerState(AI, PLAYER_STATE_RESOURCE_GOLD), 865)
endfunction
