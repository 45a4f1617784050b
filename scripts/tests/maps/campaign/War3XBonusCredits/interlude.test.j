// The expansion's credits roll over a concert and two battles.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Legal)
    call BotAwaitNextLevel("")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Skip)
    call BotAwaitNextLevel("")
endfunction
