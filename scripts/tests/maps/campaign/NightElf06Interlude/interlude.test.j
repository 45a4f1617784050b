// The Prophet calls the leaders of orcs, humans and night elves together.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_VICTORY)
    call BotAwaitNextLevel("NightElf07.w3m")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Escape)
    call BotAwaitNextLevel("NightElf07.w3m")
endfunction
