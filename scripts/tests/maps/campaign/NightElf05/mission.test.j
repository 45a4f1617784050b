// Furion wakes the Druids of the Claw, and Tyrande frees Illidan. They cure a furbolg on the way.

// Whoever reaches the furbolgs first is given the vial.
function Bearer takes integer vial returns unit
    if BotCarried(udg_Furion, vial) != null then
        return udg_Furion
    endif
    return udg_Tyrande
endfunction

function GoTogether takes nothing returns nothing
    call BotAwaitControl()
    call BotMarchTo(-400, 5300)
    call BotDestroy(gg_dest_DTes_0102)
    call BotDestroy(gg_dest_DTes_0100)
    call BotDestroy(gg_dest_DTes_0101)
    call BotMarchTo(-1424, 2656)
    call BotPickUp(udg_Furion, 'pghe')

    // Force of Nature opens a way to the panda.
    call BotMarchTo(3100, 2600)
    call BotCastAt(udg_Furion, "forceofnature", 3450, 2950)
    call BotCastAt(udg_Furion, "forceofnature", 3700, 3050)
    call BotMarchUntil(4256, 3360, gg_trg_Panda_Cinematic_Queue)
    call BotDestroy(gg_unit_nC12_0055)

    // The spiders' nest hatches.
    call BotMarchTo(3728, -300)
    call BotMarchTo(3450, -1008)
    call BotMarchTo(2544, -1000)
    call BotMarchTo(2200, -1056)
    call BotMarchTo(2528, -1500)

    call BotMarchTo(1400, -2300)
    call BotVisitUntil(udg_Tyrande, 1408, -2850, gg_trg_Trigger_Furbolg_Quest)
    call BotAwaitQuestGiven("Bear Necessities")
    call BotAwaitControl()
    call BotMarchTo(-1900, -300)
    call BotVisitUntil(Bearer('bzbe'), -2384, 80, gg_trg_Get_Healing_Water)
    call BotMarchTo(1000, -2300)
    call BotVisitUntil(Bearer('bzbf'), 1408, -2850, gg_trg_Furbolg_Finale)
    call BotAwaitQuestDone("Bear Necessities")
    call BotMarchTo(0, -4000)
    call BotVisitUntil(udg_Furion, -272, -5440, gg_trg_Gate_Cinematic_Que)
    call BotAwaitControl()
endfunction

// Furion walks up to a gate, and breaks it by himself.
function BreakGate takes real fromX, real fromY, real x, real y returns nothing
    call BotVisit(udg_Furion, fromX, fromY)
    call BotEnlist(udg_Furion)
    call BotFellTrees(x - 32, y - 32, x + 32, y + 32)
    call BotDismiss(udg_Furion)
endfunction

// A sleeping bear blocks the way until he is struck, but not too hard.
function Wake takes unit bear, trigger waking returns nothing
    call BotApproach(udg_Furion, bear)
    call BotSetStrong(false)
    call BotEnlist(udg_Furion)
    call BotAttackUntil(bear, waking)
    call BotHalt()
    call BotDismiss(udg_Furion)
    call BotSetStrong(true)
endfunction

function WakeTheDruids takes nothing returns nothing
    call BotMarchTo(5200, -6700)
    call BotVisitUntil(udg_Furion, 5632, -6720, gg_trg_LavaBridge_Que)
    call BotMarchTo(8400, -7100)
    call BotMarchTo(7500, -3800)
    call BotMarchUntil(7376, -2160, gg_trg_Encounter_Bears_Cinematic_Que)
    call BotAwaitControl()

    // No bear may die, so he runs past them alone.
    call BotHalt()
    call BotDismissAll()
    call BreakGate(6464, 3650, 6464, 3904)
    call Wake(gg_unit_edcm_0118, gg_trg_Waking_Bears1)
    call Wake(gg_unit_edcm_0117, gg_trg_Waking_Bears2)
    call BotVisit(udg_Furion, 8400, 4500)
    call BotVisit(udg_Furion, 8600, 6500)
    call BreakGate(7450, 6450, 7168, 6272)
    call BotVisitUntil(udg_Furion, 5696, 5840, gg_trg_Furion_Cinematic)
    call BotAwaitQuestDone("Awaken Druids")
    call BotAwaitControl()
endfunction

function FreeIllidan takes nothing returns nothing
    call BotRecall()

    // Two pressure plates open the inner gate.
    call BotMarchTo(-3800, -6150)
    call BotDestroy(gg_dest_LTcr_1238)
    call BotDestroy(gg_dest_LTcr_1234)
    call BotDestroy(gg_dest_LTcr_1236)
    call BotDestroy(gg_dest_LTcr_0339)
    call BotVisitUntil(udg_Tyrande, -5632, -5632, gg_trg_PressurePlate01)
    call BotMarchTo(-3456, -8768)
    call BotMarchTo(-5800, -7600)
    call BotFellTrees(-5950, -8150, -5750, -8000)
    call BotMarchUntil(-5856, -8224, gg_trg_Rescue01)
    call BotVisitUntil(udg_Tyrande, -5632, -6656, gg_trg_PressurePlate02)

    // The cells, with webbed archers and other prisoners.
    call BotMarchTo(-7136, -9056)
    call BotDestroy(gg_dest_DTg3_0272)
    call BotMarchTo(-8064, -9024)
    call BotMarchTo(-8208, -7616)
    call BotMarchTo(-7600, -6912)
    call BotMarchTo(-8768, -6976)
    call BotMarchTo(-8640, -5632)
    call BotDestroy(gg_dest_LTcr_1432)
    call BotDestroy(gg_dest_LTcr_1430)
    call BotDestroy(gg_dest_LTcr_1429)
    call BotMarchTo(-8224, -3600)
    call BotTakeWayGate(BotFindUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nwgt'))
    call BotMarchTo(-6300, -2900)
    call BotMarchTo(-7616, 2016)
    call BotMarchUntil(-7616, 3392, gg_trg_Confronting_the_Keeper)
    call BotDestroyGroup(udg_IllidanGuards)
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call GoTogether()
    call WakeTheDruids()
    call FreeIllidan()
    call BotAwaitVictory(gg_trg_Victory_Tyrande_Cinematic)
    call BotAwaitNextLevel("NightElf06.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_furion takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Furion)
    call BotDestroy(udg_Furion)
    call BotAwaitDefeat(gg_trg_FurionDies)
endfunction
