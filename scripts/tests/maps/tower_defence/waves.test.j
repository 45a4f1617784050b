// Blizzard TD with one player, from its intro to each of its ends.
globals
    constant integer GLAIVE_TOWER = 'h005'
    constant integer GLAIVE_TOWER_2 = 'h006'
    constant integer SELL = 'A014'
    constant integer WAVES = 50
    constant integer TOWERS = 48
    integer wave
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

// The towers fill the plateau in rows of ten, from the rim that faces the creeps' gate.
function BuildTower takes integer number returns unit
    return BotBuild(GLAIVE_TOWER, -6720 - 128 * (number / 10), 448 - 128 * ModuloInteger(number, 10))
endfunction

function WaveHasBegun takes nothing returns boolean
    return udg_CurrentWave >= wave
endfunction

function AwaitWave takes integer number returns nothing
    set wave = number
    call TestWaitUntil(function WaveHasBegun, 300)
endfunction

function IsOver takes nothing returns boolean
    return TestHasWon(Player(0)) or TestHasLost(Player(0))
endfunction

function setup takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotWait(1)
    call BotAwaitControl()
endfunction

function test_a_tower_is_built_upgraded_and_sold takes nothing returns nothing
    local integer gold = Gold()
    local unit tower = BuildTower(0)
    call TestEqualInt(Gold(), gold - 4)
    call TestAssert(TestTrainOrder(Player(0), tower, GLAIVE_TOWER_2), "it was not upgraded")
    call TriggerSleepAction(2.5)
    call TestEqualInt(GetUnitTypeId(tower), GLAIVE_TOWER_2)
    set gold = Gold() + GetUnitPointValue(tower)
    call TestAssert(TestImmediateOrder(Player(0), tower, TestAbilityOrder(SELL)), "it was not sold")
    call TriggerSleepAction(1)
    call TestAssert(GetWidgetLife(tower) <= 0, "it still stands")
    call TestEqualInt(Gold(), gold)
endfunction

function test_a_player_who_builds_nothing_loses takes nothing returns nothing
    call TestWaitUntil(function IsOver, 900)
    call TestAssert(TestHasLost(Player(0)) and TestWinner() == null, "he did not lose")
    call TestAssert(udg_CountLeakedUnitsTL <= 0 and udg_CurrentWave < 10, "for another reason")
endfunction

// Only the towers' damage is helped. They are paid for with what the waves bring in.
function test_a_plateau_full_of_towers_outlasts_every_wave takes nothing returns nothing
    local integer towers = 0
    call TestSetStrength(Player(0), 10000, 1, 1)
    loop
        loop
            exitwhen towers == TOWERS or Gold() < 4
            call BuildTower(towers)
            set towers = towers + 1
        endloop
        exitwhen udg_CurrentWave == WAVES
        call AwaitWave(udg_CurrentWave + 1)
    endloop
    call TestWaitUntil(function IsOver, 300)
    call TestAssert(TestWinner() == Player(0), "he did not win")
    // The map gives one tower at the start.
    call TestEqualInt(BotCount(GLAIVE_TOWER), TOWERS + 1)
endfunction
