// Mannoroth spills his blood into the pool.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_VICTORY)
    call BotAwaitNextLevel("Orc05.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Escape)
    call BotAwaitNextLevel("Orc05.w3m")
endfunction
