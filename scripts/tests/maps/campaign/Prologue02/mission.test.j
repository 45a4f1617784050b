// The second tutorial: Thrall builds a base, crosses the bridge, and frees Grom.

function Select takes integer kind returns nothing
    call TestSelectUnit(BotPlayer(), BotFindUnit(BotPlayer(), kind))
endfunction

globals
    destructable tree = null
endglobals

function NoteTree takes nothing returns nothing
    if GetDestructableTypeId(GetEnumDestructable()) == 'VTlt' then
        set tree = GetEnumDestructable()
    endif
endfunction

function Tree takes nothing returns destructable
    call EnumDestructablesInRect(Rect(1700, 1000, 2100, 1400), null, function NoteTree)
    return tree
endfunction

// The narrator has said all that he has to say for now.
function IsQuiet takes nothing returns boolean
    return IsTriggerQueueEmptyBJ()
endfunction

function Hear takes trigger lesson returns nothing
    call BotAwaitTrigger(lesson)
    call BotAwait("the lesson is over", function IsQuiet)
endfunction

// Each step waits for its lesson.
function BuildAsTaught takes nothing returns nothing
    call Hear(gg_trg_G1_SelectPeon_Q)
    call Select('opeo')
    call Hear(gg_trg_G2_HarvestGold_Q)
    call BotHarvest(1, udg_GoldMine)
    call Hear(gg_trg_G3_More_Q)
    call BotHarvest(3, udg_GoldMine)
    call Hear(gg_trg_P1_SelectHall_Q)
    call Select('ogre')
    call Hear(gg_trg_P2_TrainPeon_Q)
    call BotTrain(1, 'opeo')
    call Hear(gg_trg_B1_BurrowPeon_Q)
    call Select('opeo')
    call Hear(gg_trg_B4_PlaceBox_Q)
    call BotBuild('otrb', -400, 1500)
    call Hear(gg_trg_L1_HarvestLumber_Q)
    call BotHarvest(1, Tree())
    call Hear(gg_trg_M1_BuildWarMill_Q)
    call BotBuild('ofor', 1400, 1000)
    call Hear(gg_trg_U1_SelectWarMill_Q)
    call Select('ofor')
    call Hear(gg_trg_U2_ClickUpgrade_Q)
    call BotTopUp(360, 90)
    call Hear(gg_trg_K1_BuildBarracks_Q)
    call BotBuild('obar', 1200, 200)
    call Hear(gg_trg_T1_SelectBarracks_Q)
    call Select('obar')
    call Hear(gg_trg_T2_TrainGrunt_Q)
endfunction

// One who knows the game does it all before he is told.
function BuildAhead takes nothing returns nothing
    call BotHarvest(1, udg_GoldMine)
    call BotAwaitOwning(4, 'opeo')
    call BotHarvest(1, udg_GoldMine)
    call BotHarvest(1, Tree())
    call BotStartTraining(1, 'opeo')
    call BotStartBuilding('otrb', -400, 1500)
    call BotStartBuilding('obar', 1200, 200)
    call BotBuild('ofor', 1400, 1000)
    call BotResearch('Rome')
    call BotBuild('obar', 700, 200)
endfunction

function Win takes boolean isTaught returns nothing
    call BotSetStrong(true)
    call BotAwaitControl()
    if isTaught then
        call BuildAsTaught()
    else
        call BuildAhead()
    endif
    call BotCastAt(udg_GreatHall, "setrally", 600, 900)
    call BotTrain(5, 'ogru')
    call BotAwaitQuestDone("Establish a Base")

    // The humans mend the bridge, and come over it.
    call BotAwaitTrigger(gg_trg_Bridge_Cinematic)
    call BotMarchTo(4000, -1000)
    call BotDestroyGroup(udg_BridgeAttackers)
    call BotAwaitQuestGiven("Rescue Grom")

    // A prison opens when its guards are dead.
    call BotMarchUntil(2624, -5824, gg_trg_Gate_Hint_Q)
    call BotDestroy(udg_Gate01)
    call BotDestroyGroup(udg_Prison01Guards)
    call BotDestroyGroup(udg_Prison02Guards)
    call BotDestroyGroup(udg_Prison03Guards)
    call Hear(gg_trg_Shaman_Acquired_Q)
    call Select('oshm')
    call TestAddToSelection(BotPlayer(), udg_Thrall)
    call BotAwaitTrigger(gg_trg_Subgroup_Q)

    call BotDestroy(udg_Gate02)
    call BotDestroyType(Player(1), 'hgtw')
    call BotAwaitQuestDone("Rescue Grom")
    call BotAwaitVictory(gg_trg_Victory_Check)
    call BotAwaitNextLevel("")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

// Thrall falls first, and the altar brings him back.
function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Thrall)
    call TestImmediateOrder(BotPlayer(), udg_Thrall, "holdposition")
    call BotEnlist(udg_IntroPeon)
    call BotDestroy(udg_Thrall)
    call BotSetStrong(true)
    call BotRevive(udg_Thrall)
    call BotAwaitTrigger(gg_trg_Hint_Revival)
    call BotRecall()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat)
endfunction
