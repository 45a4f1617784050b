// Mannoroth and Tichondrius find the wrecks of the orcs' ships.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_VICTORY)
    call BotAwaitNextLevel("Orc03.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Escape)
    call BotAwaitNextLevel("Orc03.w3m")
endfunction
