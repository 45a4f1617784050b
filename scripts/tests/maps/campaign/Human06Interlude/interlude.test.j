// Jaina meets Uther and the Prophet in the ruins of Stratholme.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Cinematic)
    call BotAwaitNextLevel("Human07.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Cinematic_Skip)
    call BotAwaitNextLevel("Human07.w3m")
endfunction
