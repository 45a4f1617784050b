// Jaina overhears the Prophet's warning to Antonidas.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_JainaTeleports)
    call BotAwaitNextLevel("Human03.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_CinematicSkip)
    call BotAwaitNextLevel("Human03.w3m")
endfunction
