// The night elves keep Archimonde from the World Tree for 45 minutes. They leave Jaina and Thrall to
// themselves, whose bases fall if the undead have their AI script.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_StartTimers)
    call BotDestroy(gg_dest_LTcr_3628)
    call BotDestroy(gg_dest_LTcr_3627)
    call BotDestroy(gg_dest_LTcr_0534)
    call BotDestroy(gg_dest_LTcr_2764)
    call BotDestroy(gg_dest_LTcr_3013)
    call BotDestroy(gg_dest_LTcr_0915)
    call BotDestroy(gg_dest_LTcr_0856)

    call BotMarchTo(2400, 2600)
    call BotSetPatience(2700)
    call BotAwaitVictory(gg_trg_Trigger_Victory)
    call BotAwaitNextLevel("BonusCredits.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Trigger_Defeat_All_Buildings_Dead)
endfunction
