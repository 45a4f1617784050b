globals
    real lifeSeen = 0
endglobals

function Footman takes integer owner, real x returns unit
    return CreateUnit(Player(owner), 'hfoo', x, 0, 0)
endfunction

function test_one_strong_footman_beats_six takes nothing returns nothing
    local unit own = Footman(0, 0)
    local integer i = 0
    loop
        exitwhen i == 6
        call Footman(1, 900)
        set i = i + 1
    endloop
    call BotSetStrong(true)
    call BotDestroyType(Player(1), 'hfoo')
    call TestEqualInt(GetPlayerUnitCount(Player(1), false), 0)
    call TestAssert(GetWidgetLife(own) > 380 and GetWidgetLife(own) < 420, R2S(GetWidgetLife(own)))
endfunction

function test_a_scripts_damage_is_not_scaled takes nothing returns nothing
    local unit own = Footman(0, 0)
    local unit foe = Footman(1, 2000)
    call BotSetStrong(true)
    call UnitDamageTarget(own, foe, 100, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call UnitDamageTarget(foe, own, 100, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestEqualReal(GetWidgetLife(foe), 320, 0.01)
    call TestEqualReal(GetWidgetLife(own), 320, 0.01)
endfunction

function Flee takes nothing returns nothing
    set lifeSeen = GetWidgetLife(GetTriggerUnit())
    call SetUnitInvulnerable(GetTriggerUnit(), true)
endfunction

function test_a_boss_is_alive_at_his_threshold takes nothing returns nothing
    local unit boss = CreateUnit(Player(1), 'Hpal', 500, 0, 0)
    local trigger flight = CreateTrigger()
    call CreateUnit(Player(0), 'hkni', 0, 0, 0)
    call TriggerRegisterUnitStateEvent(flight, boss, UNIT_STATE_LIFE, LESS_THAN, 200)
    call TriggerAddAction(flight, function Flee)
    call BotSetStrong(true)
    call BotAttackUntil(boss, flight)
    call TestAssert(lifeSeen >= 100 and lifeSeen < 200, R2S(lifeSeen))
endfunction

// The life that a footman loses to an enemy in ten seconds.
function LossOf takes unit own returns real
    local unit foe = Footman(1, 100)
    call SetWidgetLife(own, 420)
    call SetUnitInvulnerable(foe, true)
    call IssueTargetOrder(foe, "attack", own)
    call BotWait(10)
    call RemoveUnit(foe)
    set foe = null
    return 420 - GetWidgetLife(own)
endfunction

function test_strength_rests_in_cinematics_and_can_be_switched_off takes nothing returns nothing
    local unit own = Footman(0, 0)
    call PauseUnit(own, true)
    call BotSetStrong(true)
    call TestAssert(LossOf(own) < 2, "not strong")
    call EnableUserControl(false)
    call TestAssert(LossOf(own) > 50, "strong in a cinematic")
    call EnableUserControl(true)
    call TestAssert(LossOf(own) < 2, "not strong again")
    call BotSetStrong(false)
    call TestAssert(LossOf(own) > 50, "still strong")
    call BotWeaken()
    call TestEqualReal(LossOf(own), 420, 0.01)
endfunction

function test_only_what_is_lacking_is_paid takes nothing returns nothing
    call CreateUnit(Player(0), 'htow', 0, 0, 0)
    call BotSetStrong(true)
    call BotTrain(2, 'hpea')
    call TestEqualInt(BotCount('hpea'), 2)
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) < 25, "gold is left over")
endfunction
