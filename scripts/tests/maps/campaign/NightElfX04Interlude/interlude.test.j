// Maiev's runner brings her call for help to Malfurion and Tyrande.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Run_Next_Level)
    call BotAwaitNextLevel("NightElfX05.w3x")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_Intro_Skipped)
    call BotAwaitNextLevel("NightElfX05.w3x")
endfunction
