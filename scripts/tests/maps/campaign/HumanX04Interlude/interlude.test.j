// Illidan tells of his pact with Kil'jaeden.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_End_Cinematic)
    call TestAssert(not udg_IntroSkipped, "it was skipped")
    call BotAwaitNextLevel("HumanX05.w3x")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Intro_Skipped)
    call BotAwaitNextLevel("HumanX05.w3x")
endfunction
