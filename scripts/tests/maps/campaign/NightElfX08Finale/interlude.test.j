// Illidan leaves through a portal, and Maiev goes after him.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Run_Next_Level)
    call BotAwaitNextLevel("")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Intro_Skipped)
    call BotAwaitNextLevel("")
endfunction
