// Shooting across a cliff.

globals
    integer swings = 0
endglobals

function CountSwing takes nothing returns nothing
    set swings = swings + 1
endfunction

// The share of a rifleman's shots that hit, up or down the cliff of player 0's base.
function ShareOfHits takes boolean uphill returns real
    local real high = GetStartLocationX(GetPlayerStartLocation(Player(0)))
    local real y = GetStartLocationY(GetPlayerStartLocation(Player(0)))
    local real low = high
    local unit shooter = Toughen(Make(0, 'hrif', high, y))
    local unit target = Dummy('hfoo', high, y)
    local unit below = target
    loop
        exitwhen GetTerrainCliffLevel(low, y) < GetTerrainCliffLevel(high, y)
        set low = low - RSignBJ(high) * 128
    endloop
    if uphill then
        set below = shooter
    endif
    call SetUnitX(shooter, high)
    call SetUnitY(shooter, y)
    call SetUnitX(below, low)
    call BlzSetUnitWeaponRealField(shooter, UNIT_WEAPON_RF_ATTACK_RANGE, 1, 20000)
    call BlzSetUnitAttackCooldown(shooter, 0.05, 0)
    call On(target, EVENT_UNIT_ATTACKED, function CountSwing)
    call IssueTargetOrder(shooter, "attack", target)
    call Wait(20)
    return I2R(Hits(target)) / swings
endfunction

function test_one_shot_in_four_misses_uphill takes nothing returns nothing
    call TestEqualReal(ShareOfHits(true), 0.75, 0.07)
endfunction

function test_none_misses_downhill takes nothing returns nothing
    call TestEqualReal(ShareOfHits(false), 1, 0.01)
endfunction
