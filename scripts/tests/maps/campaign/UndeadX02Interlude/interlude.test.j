// Sylvanas ambushes Arthas, and Kel'Thuzad saves him.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Run_Next_Level)
    call TestAssert(not udg_IntroSkipped, "it was skipped")
    call BotAwaitNextLevel("UndeadX03.w3x")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Intro_Skipped)
    call BotAwaitNextLevel("UndeadX03.w3x")
endfunction
