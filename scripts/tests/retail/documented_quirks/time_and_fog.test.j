// The time of day, sight and fog modifiers.
// Probes: jassdoc
// Probes: projectx vision.md
// Not reproduced (projectx vision.md): the fog is redrawn every 0.4 s; here it is always up to date.

function test_a_day_that_runs_backward_stops_at_midnight takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 1)
    call SetTimeOfDayScale(-2)
    call Wait(5)
    call TestEqualReal(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 0.5, 0.001)
    call Wait(10)
    call TestEqualReal(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 0, 0)
    call TestEqualReal(GetTimeOfDayScale(), -2, 0)
    call SetTimeOfDayScale(2)
    call Wait(5)
    call TestEqualReal(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 0.5, 0.001)
endfunction

function test_sight_takes_three_seconds_to_follow_the_dawn takes nothing returns nothing
    local unit u = Make('hfoo', 64, 64)
    call TestEqualReal(BlzGetUnitRealField(u, UNIT_RF_SIGHT_RADIUS), 800, 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call TestEqualReal(BlzGetUnitRealField(Make('hfoo', -4000, 0), UNIT_RF_SIGHT_RADIUS), 1400, 0)
    call Wait(1.2)
    call TestEqualReal(BlzGetUnitRealField(u, UNIT_RF_SIGHT_RADIUS), 1040, 0.01)
    call TestAssert(IsVisibleToPlayer(64 + 128 * 8, 64, Player(0)) and not IsVisibleToPlayer(64 + 128 * 9, 64, Player(0)), "on the way")
    call Wait(1.8)
    call TestEqualReal(BlzGetUnitRealField(u, UNIT_RF_SIGHT_RADIUS), 1400, 0)
    call TestAssert(IsVisibleToPlayer(64 + 128 * 11, 64, Player(0)), "at the end")
endfunction

function test_a_set_sight_radius_moves_that_of_the_day_too takes nothing returns nothing
    local unit u = Make('hfoo', 64, 64)
    call BlzSetUnitRealField(u, UNIT_RF_SIGHT_RADIUS, 1050)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call Wait(4)
    call TestEqualReal(BlzGetUnitRealField(u, UNIT_RF_SIGHT_RADIUS), 1650, 0.01)
endfunction

function CellsSeen takes integer kind, real x, real radius returns integer
    local integer count = 0
    local integer i = 0
    call BlzSetUnitRealField(Make(kind, x, 64), UNIT_RF_SIGHT_RADIUS, radius)
    call Wait(4)
    loop
        exitwhen i == 31 * 31
        if IsVisibleToPlayer(x + 128 * (ModuloInteger(i, 31) - 15), 64 + 128 * (i / 31 - 15), Player(0)) then
            set count = count + 1
        endif
        set i = i + 1
    endloop
    return count
endfunction

function test_sight_on_the_ground_lacks_a_pinwheel_of_cells takes nothing returns nothing
    call TestEqualInt(CellsSeen('hfoo', 64, 320), 33)
    call TestAssert(not IsVisibleToPlayer(64 + 384, 64 - 128, Player(0)) and IsVisibleToPlayer(64 + 384, 64 + 128, Player(0)), "the east rim")
    call TestEqualInt(CellsSeen('hgry', 64 + 4096, 447), 37)
    call TestEqualInt(CellsSeen('hfoo', 64 - 4096, 1472), 473)
endfunction

function Sees takes real x, integer dx, integer dy returns boolean
    return IsVisibleToPlayer(x + 128 * dx, 64 + 128 * dy, Player(0))
endfunction

function test_the_least_sight_is_not_centred takes nothing returns nothing
    call TestAssert(CellsSeen('hfoo', 64, 128) == 4 and Sees(64, -1, -1) and not Sees(64, 1, 0), "one cell")
    call TestAssert(CellsSeen('hfoo', 4160, 256) == 8 and Sees(4160, 2, 0) and Sees(4160, 0, -2) and not Sees(4160, 0, 1), "two cells")
endfunction

function test_a_new_unit_explores_four_cells takes nothing returns nothing
    // A locust sees nothing.
    call Make('uloc', 64, 64)
    call TestAssert(IsFoggedToPlayer(64 + 128 * 4, 64, Player(0)) and IsMaskedToPlayer(64 + 128 * 5, 64, Player(0)), "not explored")
endfunction

function test_a_unit_that_sees_less_than_64_is_blind takes nothing returns nothing
    call TestEqualInt(CellsSeen('hfoo', 64, 63), 0)
endfunction

function test_making_a_modifier_explores_its_ground takes nothing returns nothing
    call CreateFogModifierRect(Player(0), FOG_OF_WAR_VISIBLE, Rect(0, 0, 512, 512), false, false)
    call CreateFogModifierRadius(Player(0), FOG_OF_WAR_FOGGED, 2000, 0, 300, false, false)
    call TestAssert(IsFoggedToPlayer(200, 200, Player(0)), "a visible one")
    call TestAssert(IsFoggedToPlayer(2000, 0, Player(0)), "a fogged one")
    call SetFogStateRect(Player(0), FOG_OF_WAR_MASKED, Rect(0, 0, 512, 512), false)
    call TestAssert(IsMaskedToPlayer(200, 200, Player(0)), "masked again")
endfunction

function test_a_modifier_moves_with_its_location takes nothing returns nothing
    local location at = Location(0, 0)
    local fogmodifier light = CreateFogModifierRadiusLoc(Player(0), FOG_OF_WAR_VISIBLE, at, 300, false, false)
    call FogModifierStart(light)
    call Wait(0.5)
    call MoveLocation(at, 2000, 0)
    call Wait(0.5)
    call TestAssert(IsVisibleToPlayer(2000, 0, Player(0)) and IsFoggedToPlayer(0, 0, Player(0)), "it moved")
    call RemoveLocation(at)
    set at = null
    call Wait(0.5)
    call MoveLocation(Location(0, 0), -2000, 0)
    call Wait(0.5)
    call TestAssert(IsVisibleToPlayer(2000, 0, Player(0)), "it stays once the location is gone")
    call DestroyFogModifier(light)
    call Wait(0.5)
    call TestAssert(IsFoggedToPlayer(2000, 0, Player(0)), "destroyed")
endfunction

function test_only_a_mask_after_units_hides_what_they_see takes nothing returns nothing
    call Make('hfoo', 0, 0)
    call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_MASKED, 0, 0, 300, false, false))
    call Wait(0.5)
    call TestAssert(IsVisibleToPlayer(0, 0, Player(0)), "before units")
    call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_MASKED, 0, 0, 300, false, true))
    call Wait(0.5)
    call TestAssert(IsMaskedToPlayer(0, 0, Player(0)), "after units")
endfunction

function test_a_fog_state_that_does_not_exist_does_nothing takes nothing returns nothing
    call SetFogStateRadius(Player(0), ConvertFogState(8), 0, 0, 300, false)
    call TestAssert(IsMaskedToPlayer(0, 0, Player(0)), "still masked")
endfunction
