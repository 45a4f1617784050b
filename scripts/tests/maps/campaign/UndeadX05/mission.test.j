// Sylvanas falls on the bases of Detheroc and Garithos, whose troops sleep for the first eight
// minutes.

function Begin takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Sneak Attack")
    call BotStartTraining(2, 'ugho')
    call BotSetPatience(600)
endfunction

function End takes trigger cause returns nothing
    call BotAwaitQuestDone("Detheroc")
    call BotAwaitVictory(cause)
    call BotAwaitNextLevel("UndeadX06.w3x")
endfunction

function RazeGarithos takes nothing returns nothing
    call BotDestroy(udg_Garithos)
    call BotRaze(udg_P2_Garithos)
    call BotRaze(udg_P3_Garithos_Satellite)
endfunction

function RazeDetheroc takes nothing returns nothing
    call BotDestroy(udg_Detheroc)
    call BotDestroyGroup(udg_BuildingsICareAboutUndead)
endfunction

// All four bases wake, and have time to rebuild and to attack.
function test_win_watching takes nothing returns nothing
    call Begin()
    call BotMarchTo(-800, 300)
    call BotDestroy(BotFindUnit(udg_P2_Garithos, 'hbar'))
    call BotMarchTo(800, 6000)
    call BotAwaitQuestDone("Sneak Attack")
    call BotWait(480)
    call RazeDetheroc()
    call BotAwaitRequirement("Detheroc", 1)
    call RazeGarithos()
    call End(gg_trg_Garithos_Base_Destroyed)
endfunction

// One outpost falls in its sleep.
function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Begin()
    call BotMarchTo(-4300, 400)
    call BotRaze(udg_P3_Garithos_Satellite)
    call BotAwaitQuestDone("Sneak Attack")
    call RazeGarithos()
    call BotAwaitRequirement("Detheroc", 2)
    call RazeDetheroc()
    call End(gg_trg_Detheroc_Base_Destroyed)
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction
