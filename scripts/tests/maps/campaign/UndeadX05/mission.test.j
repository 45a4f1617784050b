// Sylvanas falls on the bases of Detheroc and Garithos, whose troops sleep for the first eight
// minutes.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Sneak Attack")
    call BotStartTraining(2, 'ugho')

    // One outpost falls in its sleep, and the rest after they have woken.
    call BotMarchTo(-4300, 400)
    call BotRaze(udg_P3_Garithos_Satellite)
    call BotSetPatience(600)
    call BotAwaitQuestDone("Sneak Attack")
    call BotDestroy(udg_Garithos)
    call BotRaze(udg_P2_Garithos)
    call BotAwaitRequirement("Detheroc", 2)
    call BotDestroy(udg_Detheroc)
    call BotDestroyGroup(udg_BuildingsICareAboutUndead)
    call BotAwaitQuestDone("Detheroc")
    call BotAwaitVictory(gg_trg_Detheroc_Base_Destroyed)
    call BotAwaitNextLevel("UndeadX06.w3x")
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
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction
