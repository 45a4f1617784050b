// The Prophet stops Arthas on the road to Stratholme.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_VICTORY)
    call BotAwaitNextLevel("Human06.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_SceneEscape)
    call BotAwaitNextLevel("Human06.w3m")
endfunction
