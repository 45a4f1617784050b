// No melee map seats the Naga, so the test lays out a start like the others'. From there on it
// acts only as a player.

function LayOutStart takes nothing returns nothing
    local integer i = 0
    call CreateUnit(Player(0), 'nntt', 0, 0, 270)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 768, 0, 270)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 150)
    loop
        exitwhen i == 5
        call CreateUnit(Player(0), 'nmpe', 320, 0, 0)
        call CreateDestructable('LTlt', -576, 128 * i - 256, 270, 1, 0)
        set i = i + 1
    endloop
    call TriggerSleepAction(1)
endfunction

function test_the_naga_build_a_base_and_train_from_it takes nothing returns nothing
    call LayOutStart()
    call TakeCommand(Player(0), 'nntt', 'ngol', 'nmpe', 'nmpe')
    call Train(3, 'nmpe', 'nntt')
    call Build('nnsg', 205, 60)
    call Build('nnfm', 115, 40)
    call Build('nnsa', 180, 70)
    call Train(1, 'nnmg', 'nntt')
    call Train(2, 'nmyr', 'nnsg')
    call Train(1, 'nnsw', 'nnsa')
    call Await(2, 'nmyr')
    call Await(1, 'nnsw')
    call TestEqualInt(Finished('nnmg'), 1)
    call TestEqualInt(Finished('nmpe'), 8)
    call TestEqualInt(GetPlayerState(me, PLAYER_STATE_RESOURCE_FOOD_CAP), 30)
    call TestEqualInt(GetPlayerState(me, PLAYER_STATE_RESOURCE_FOOD_USED), 20)
endfunction
