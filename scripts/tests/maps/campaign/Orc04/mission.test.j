// Grom gathers 15,000 lumber, nearly all of it by felling the night elves' five Trees of Life.

function IsQuiet takes nothing returns boolean
    return IsTriggerQueueEmptyBJ()
endfunction

// They are called in to the stronghold, or sent back to the woods.
function OrderWorkers takes boolean rest returns nothing
    local group all = CreateGroup()
    local unit u
    call GroupEnumUnitsOfPlayer(all, BotPlayer(), null)
    loop
        set u = FirstOfGroup(all)
        exitwhen u == null
        call GroupRemoveUnit(all, u)
        if IsUnitType(u, UNIT_TYPE_PEON) and rest then
            call TestPointOrder(BotPlayer(), u, "move", 6400, -9000)
        elseif IsUnitType(u, UNIT_TYPE_PEON) then
            call TestImmediateOrder(BotPlayer(), u, "autoharvestlumber")
        endif
    endloop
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
    call OrderWorkers(true)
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

    call BotDestroy(udg_TreeOfLife02)
    call BotDestroy(udg_TreeOfLife03)
    call BotMarchTo(-3424, -944)

    // The last tree would end the mission before its own quest, unless some lumber is spent first.
    loop
        exitwhen GetPlayerState(BotPlayer(), PLAYER_STATE_RESOURCE_LUMBER) < 11950
        call BotBuild('owtw', 4300, -5800)
    endloop
    call BotDestroy(udg_TreeOfLife04)
    call BotAwaitQuestDone("Destroy Trees of Life")
    call BotResearch('Ropg')
    call OrderWorkers(false)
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

// On the way Grom fells another tree first, and kills the chieftain before the goblin has asked.
function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotDestroy(udg_TreeOfLife05)
    call BotDestroy(udg_TreeOfLife01)
    call BotDestroy(udg_FurbolgChieftan)
    call BotAwaitTrigger(gg_trg_ChieftanDies_No_Quest)
    call BotMarchTo(5727, -7300)
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Condition)
endfunction
