// Malfurion has a vision of what Illidan does to Northrend.

function test_watching takes nothing returns nothing
    call BotAwaitVictory(gg_trg_Run_Next_Level)
    call BotAwaitNextLevel("NightElfX07.w3x")
endfunction

function test_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitVictory(gg_trg_IntroSkipped)
    call BotAwaitNextLevel("NightElfX07.w3x")
endfunction
