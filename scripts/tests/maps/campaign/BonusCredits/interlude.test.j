// The outtakes: a catapult's five takes, a concert, a rat's evolution and a ball game.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Normal_Ending)
    call BotAwaitNextLevel("")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_CinematicSkip)
    call BotAwaitNextLevel("")
endfunction
