// The credits roll over a parade of units.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Legal)
    call BotAwaitNextLevel("")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_CinematicSkip)
    call BotAwaitNextLevel("")
endfunction
