// The difficulty that the lobby gives each computer.

function test_the_map_reads_each_difficulty takes nothing returns nothing
    call TestAssert(GetAIDifficulty(Player(1)) == AI_DIFFICULTY_INSANE, "insane")
    call TestAssert(GetAIDifficulty(Player(2)) == AI_DIFFICULTY_NEWBIE, "easy")
    call TestAssert(GetAIDifficulty(Player(3)) == AI_DIFFICULTY_NORMAL, "normal")
endfunction

function test_the_script_reads_its_own takes nothing returns nothing
    call Play("Insane")
endfunction

function test_an_insane_computer_gathers_double takes nothing returns nothing
    local unit mine = Mine(0, 768, 1000)
    call Make('htow', 0, 0)
    call IssueTargetOrder(Make('hpea', 0, 320), "harvest", mine)
    loop
        exitwhen GetPlayerState(AI, PLAYER_STATE_RESOURCE_GOLD) > 0
        call TriggerSleepAction(0.1)
    endloop
    call TestEqualInt(GetPlayerState(AI, PLAYER_STATE_RESOURCE_GOLD), 20)
    call TestEqualInt(GetResourceAmount(mine), 990)
endfunction
