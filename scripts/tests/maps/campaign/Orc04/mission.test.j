// Grom gathers 15,000 lumber, nearly all of it by felling the night elves' five Trees of Life.

function IsQuiet takes nothing returns boolean
    return IsTriggerQueueEmptyBJ()
endfunction

// The goblin gives two shredders for the death of the furbolgs' chieftain.
function MeetTheGoblin takes nothing returns nothing
    call BotMarchTo(4165, -6014)
    call BotAwait("nobody is talking", function IsQuiet)
    call BotEnter(udg_Grom, gg_rct_TriggerGoblinCinematic)
    call BotAwaitQuestGiven("Furbolg Chieftain")
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitControl()
    call BotDestroyGroup(udg_InitialDefenders)
    call MeetTheGoblin()
    call BotDestroy(udg_TreeOfLife01)
    call BotAwaitQuestGiven("Destroy Trees of Life")
    call BotMarchTo(2320, -9808)
    call BotDestroy(udg_TreeOfLife05)
    call BotMarchTo(-2688, -3840)
    call BotDestroy(udg_FurbolgChieftan)
    call BotMarchTo(1232, -1264)
    call BotMarchTo(5500, -4900)
    call BotApproach(udg_Grom, udg_NeelocGreedyfingers)
    call BotAwaitQuestDone("Furbolg Chieftain")
    call TestSelectUnit(BotPlayer(), udg_Shredder01)

    call BotResearch('Ropg')
    call BotDestroy(udg_TreeOfLife02)
    call BotDestroy(udg_TreeOfLife03)
    call BotDestroy(udg_TreeOfLife04)
    call BotAwaitVictory(gg_trg_Victory_Condition)
    call TestAssert(IsQuestCompleted(udg_QuestLumber), "the quest is open")
    call BotAwaitNextLevel("Orc04Interlude.w3m")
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
    call BotAwaitDefeat(gg_trg_Defeat_Condition)
endfunction
