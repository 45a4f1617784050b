// The dreadlords meet, and Tichondrius reports on the Lich King's new champion.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_End)
    call BotAwaitNextLevel("Undead03.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_SceneEscape)
    call BotAwaitNextLevel("Undead03.w3m")
endfunction
