// On the road to Alterac, Kel'Thuzad tells Arthas of the Burning Legion.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_VICTORY)
    call BotAwaitNextLevel("Undead06.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Escape)
    call BotAwaitNextLevel("Undead06.w3m")
endfunction
