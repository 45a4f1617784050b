// Whether an attack's missile follows a target that walks. The target sets off at the attacked event.
// Probes: units-missile-homing
// Not reproduced x2 (units-missile-homing): one who walks closer is at 399 at the launch and at 287 at the hit; here it is 6 further on, as it gets under way a step sooner.
// Not reproduced x2 (units-missile-homing): an arrow takes 1.38 s to catch one who runs across, at 560; here 1.34 s, at 551, for no known cause.

globals
    real wayX = 0.0
    real wayY = 0.0
    real launchedAt = -1.0
    real launchX = 0.0
    real launchY = 0.0
    real struckX = 0.0
    real struckY = 0.0
endglobals

function NoteLaunch takes nothing returns nothing
    set launchedAt = Now()
    set launchX = GetUnitX(target) - GetUnitX(caster)
    set launchY = GetUnitY(target) - GetUnitY(caster)
endfunction

function SetOff takes nothing returns nothing
    call DisableTrigger(GetTriggeringTrigger())
    if wayX != 0 or wayY != 0 then
        call IssuePointOrder(target, "move", GetUnitX(target) + 3000 * wayX, GetUnitY(target) + 3000 * wayY)
    endif
    call After(BlzGetUnitWeaponRealField(caster, UNIT_WEAPON_RF_ATTACK_DAMAGE_POINT, 0), function NoteLaunch)
endfunction

function Freeze takes nothing returns nothing
    call DisableTrigger(GetTriggeringTrigger())
    set struckX = GetUnitX(target)
    set struckY = GetUnitY(target)
    call PauseUnit(caster, true)
    call PauseUnit(target, true)
endfunction

function Shooter takes integer id, real speed returns nothing
    set caster = Fighter(0, id, 0, 0)
    call BlzSetUnitWeaponRealField(caster, UNIT_WEAPON_RF_ATTACK_PROJECTILE_SPEED, 0, speed)
endfunction

function Shoot takes real distance, real pace, real x, real y returns nothing
    set target = WatchHits(CreateUnit(Player(1), 'hfoo', distance, 0, Atan2(y, x) * bj_RADTODEG))
    set wayX = x
    set wayY = y
    call UnitRemoveAbility(target, 'Aatk')
    // In the probe's tables heavy armour takes all of an arrow, as this type does in every patch.
    call BlzSetUnitIntegerField(target, UNIT_IF_DEFENSE_TYPE, GetHandleId(DEFENSE_TYPE_NORMAL))
    call SetUnitMoveSpeed(target, pace)
    call On(target, EVENT_UNIT_ATTACKED, function SetOff)
    call On(target, EVENT_UNIT_DAMAGED, function Freeze)
    call Watch()
    call IssueTargetOrder(caster, "attack", target)
    call Until(6)
endfunction

// A walker moves in steps of 0.03 s, and starts on one.
function ExpectFlight takes real wanted returns nothing
    call TestEqualReal(hitAt[0] - launchedAt, wanted, 0.0301)
endfunction

function ExpectPlace takes real got, real wanted returns nothing
    call TestEqualReal(got, wanted, 0.03 * GetUnitMoveSpeed(target) + 0.5)
endfunction

function test_an_arrow_flies_to_one_who_stands takes nothing returns nothing
    call Shooter('earc', 900)
    call Shoot(400, 270, 0, 0)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectTime(hitAt[0] - launchedAt, 0.38)
endfunction

function test_an_arrow_catches_one_who_walks_away takes nothing returns nothing
    call Shooter('earc', 900)
    call Shoot(300, 150, 1, 0)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectPlace(launchX, 403)
    call ExpectFlight(0.46)
    call ExpectPlace(struckX, 472)
endfunction

function test_a_slow_arrow_catches_one_who_walks_away takes nothing returns nothing
    call Shooter('earc', 300)
    call Shoot(300, 150, 1, 0)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectPlace(launchX, 403)
    call ExpectPlace(struckX, 745)
    call ExpectFlight(2.28)
endfunction

function test_the_homing_field_changes_nothing takes nothing returns nothing
    call Shooter('earc', 300)
    call BlzSetUnitWeaponBooleanField(caster, UNIT_WEAPON_BF_ATTACK_PROJECTILE_HOMING_ENABLED, 0, true)
    call Shoot(300, 150, 1, 0)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectPlace(launchX, 403)
    call ExpectPlace(struckX, 745)
    call ExpectFlight(2.28)
endfunction

function test_a_slow_arrow_meets_one_who_walks_closer takes nothing returns nothing
    call Shooter('earc', 300)
    call Shoot(500, 150, -1, 0)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectFlight(0.755)
endfunction

function test_a_slow_arrow_follows_one_who_walks_across takes nothing returns nothing
    call Shooter('earc', 300)
    call Shoot(300, 150, 0, 1)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectPlace(launchY, 103)
    call ExpectFlight(1.31)
    call ExpectPlace(struckY, 300)
endfunction

function test_an_arrow_follows_one_who_runs_across takes nothing returns nothing
    call Shooter('earc', 450)
    call Shoot(300, 270, 0, 1)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectPlace(launchY, 186)
endfunction

function test_a_shell_falls_on_one_who_stands takes nothing returns nothing
    call Shooter('hmtm', 900)
    call Shoot(600, 270, 0, 0)
    call ExpectAmount(hitFor[0], 44.6)
    call ExpectTime(hitAt[0] - launchedAt, 0.64)
endfunction

function test_a_shell_falls_behind_one_who_walks_away takes nothing returns nothing
    call Shooter('hmtm', 900)
    call Shoot(500, 270, 1, 0)
    call ExpectAmount(hitFor[0], 4.5)
    call ExpectFlight(0.82)
    call ExpectPlace(launchX, 762)
    call ExpectPlace(struckX, 983)
endfunction

function test_a_shell_falls_beside_one_who_walks_across takes nothing returns nothing
    call Shooter('hmtm', 900)
    call Shoot(600, 270, 0, 1)
    call ExpectAmount(hitFor[0], 4.5)
    call ExpectPlace(struckY, 460)
    call ExpectPlace(launchY, 262)
    call ExpectFlight(0.73)
endfunction
