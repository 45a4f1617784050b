// Arthas lands in Northrend, meets Muradin, frees his dwarves, and razes the undead's citadel.

function MeetMuradin takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitControl()
    call BotDestroy(gg_unit_nth0_0076)
    call BotMarchUntil(4192, -5232, gg_trg_TriggerMuradinIntroCinematic)
    call BotAwaitQuestDone("Establish Base Camp")
endfunction

function Win takes nothing returns nothing
    call MeetMuradin()
    call BotAwaitQuestGiven("Rescue Muradin's Men")
    call BotDestroy(udg_NerubianSeer)
    call BotMarchTo(3300, 4500)
    call BotEnter(udg_Muradin, gg_rct_TriggerDwarvesFound)
    call BotMarchUntil(4752, 5696, gg_trg_RescueDwarves)
    call BotAwaitQuestDone("Rescue Muradin's Men")

    // The ziggurats do not count.
    call BotDestroyType(Player(6), 'uaco')
    call BotRaze(Player(6))
    call BotAwaitVictory(gg_trg_CheckGreenBuildings)
    call TestAssert(IsQuestCompleted(udg_QuestUndeadCitadel), "the quest is open")
    call BotAwaitNextLevel("Human08.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

// His death is a defeat only until he has a camp.
function test_lose_arthas takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Arthas)
    call BotDestroy(udg_Arthas)
    call BotAwaitDefeat(gg_trg_EarlyArthasDies)
endfunction
