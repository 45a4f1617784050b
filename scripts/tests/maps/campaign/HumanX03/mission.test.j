// Kael and Vashj break out of the dungeons of Dalaran, and free the blood elves on their way.

// A pair of runes works while someone stands on each. Only Vashj can swim to one.
function StandOn takes rect one, rect other returns nothing
    call BotHalt()
    call BotEnter(udg_Kael, one)
    call BotDismiss(udg_Kael)
    call BotEnter(udg_Vashj, other)
    call BotWait(2)
    call BotRecall()
endfunction

function SlayGhost takes unit ghost returns nothing
    call BotApproach(udg_Kael, ghost)
    call BotDestroy(ghost)
    call BotPickUp(udg_Kael, 'gmfr')
endfunction

function CrossTheWest takes nothing returns nothing
    call BotBreak(-4608, 2208)
    call BotBreak(-4736, 1408)
    call BotMarchTo(-6600, 600)
    call BotBreak(-6912, -64)
    call BotBreak(-6272, -64)
    call BotBreak(-6432, 288)

    call BotDestroy(gg_dest_LTg4_0034)
    call BotMarchUntil(-4400, -100, gg_trg_Runes_Cleanup)
    call BotAwaitQuestGiven("Ghosts of Dalaran")
    call StandOn(gg_rct_RuneAATutorial01, gg_rct_RuneAATutorial02)
    call StandOn(gg_rct_RuneArchmage01A, gg_rct_RuneArchmage01B)
    call SlayGhost(gg_unit_Hgam_0188)

    call BotMarchTo(-4200, -2300)
    call BotMarchTo(-5800, -2200)
    call BotBreak(-5696, -2560)
    call BotBreak(-6336, -2560)
    call BotFellTrees(-5900, -1950, -5500, -1700)
    call BotBreak(-4352, -3072)
    call BotBreak(-3776, -3040)
    call BotBreak(-3392, -2944)
    call StandOn(gg_rct_RuneReleaseArchmage02A, gg_rct_RuneReleaseArchmage02B)
    call SlayGhost(gg_unit_Hgam_0187)
endfunction

function CrossTheMiddle takes nothing returns nothing
    // A lever sets two monsters on their keepers, and a scroll wakes two statues.
    call BotMarchUntil(-2000, -2500, gg_trg_Approach_Switch)
    call BotBreak(-1504, -2272)
    call BotBreak(-1664, -2496)
    call BotMarchTo(-650, -2600)
    call BotPickUp(udg_Vashj, 'sman')
    call BotDestroyType(Player(8), 'nwrg')
    call StandOn(gg_rct_RuneTwisty01, gg_rct_RuneTwisty02)
    call BotBreak(-1344, -1600)
    call StandOn(gg_rct_FunRune_01B, gg_rct_FunRune_01A)
    call BotMarchTo(-1100, -100)
    call BotBreak(-1344, 256)
    call BotMarchTo(-700, 1400)
    call BotFellTrees(-450, 1550, -200, 1850)
    call StandOn(gg_rct_Archmage03Rune02, gg_rct_Archmage03Rune01)
    call SlayGhost(gg_unit_Hgam_0183)

    call BotBreak(1280, 1472)
    call BotBreak(2240, 128)
    call BotMarchTo(1200, -500)
    call BotBreak(1408, -288)
    call BotBreak(768, -256)
    call BotMarchTo(2200, -2100)
endfunction

// The sheep's plates must say baa, ram, ewe. Behind them lies the key to the secret level.
function FindTheSecret takes nothing returns nothing
    call BotBreak(1664, -3008)
    call BotHalt()
    call BotVisit(udg_Vashj, 1200, -2750)
    call BotEnter(udg_Vashj, gg_rct_Note1_BlueSheep)
    call BotVisit(udg_Vashj, 1200, -2750)
    call BotVisit(udg_Vashj, 1200, -3390)
    call BotEnter(udg_Vashj, gg_rct_Note2_RedSheep)
    call BotEnter(udg_Vashj, gg_rct_Note3_WhiteSheep)
    call BotPickUp(udg_Vashj, 'sclp')
endfunction

// One rune of the vault lies behind mushrooms, far from the other.
function LootTheVault takes nothing returns nothing
    call BotMarchTo(4300, -3100)
    call BotCastAt(udg_Kael, "flamestrike", 4350, -2720)
    call BotWait(10)
    call StandOn(gg_rct_RuneSpecial01, gg_rct_RuneSpecial02)
    call BotBreak(1664, 2752)
    call BotBreak(2048, 2624)
    call BotBreak(2368, 2688)
endfunction

function Win takes boolean findsSecret returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Blood Elf Lieutenants")
    call CrossTheWest()
    call CrossTheMiddle()

    // A cave leads to a rune of the last ghost's cell.
    call BotEnter(udg_Vashj, gg_rct_CaveEntrance)
    call BotDismiss(udg_Vashj)
    call BotBreak(832, 2304)
    call BotMarchTo(-300, 1400)
    call BotRecall()
    call StandOn(gg_rct_RuneHandPuppet01, gg_rct_RuneHandPuppet02)
    call BotEnter(udg_Vashj, gg_rct_CaveExit)
    call SlayGhost(gg_unit_Hgam_0162)
    call BotAwaitQuestDone("Ghosts of Dalaran")
    call BotMarchTo(2300, -3000)
    call BotBreak(3072, -3072)
    if findsSecret then
        call FindTheSecret()
        call LootTheVault()
    endif

    call BotMarchUntil(5000, -3200, gg_trg_FleshGolem_Cleanup)
    call BotMarchTo(3600, -3100)
    call BotWait(20)
    call BotDestroy(gg_unit_nfgl_0063)
    call BotMarchTo(6400, -1200)
    call BotBreak(6016, -1600)
    call BotBreak(6016, -2880)
    call BotBreak(6784, -2880)
    call BotBreak(4192, -1856)
    call BotAwaitQuestDone("Blood Elf Lieutenants")

    call BotAwaitQuestGiven("Jailor Kassan")
    call BotMarchUntil(3700, 300, gg_trg_Kassan_Cleanup)
    call BotBreak(4032, 1792)
    call BotBreak(4736, 2560)
    call BotBreak(5632, 2176)
    call BotBreak(5120, 1280)

    // The map never completes this quest: it tries only once the game is over.
    call BotDestroyGroup(udg_JailorKassanGuards)
    call BotAwaitVictory(gg_trg_Victory_Jailor_Dead)
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
    call BotAwaitNextLevel("HumanX03Secret.w3x")
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
    call BotAwaitNextLevel("HumanX03Interlude.w3x")
endfunction

function test_lose_kael takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroy(udg_Kael)
    call BotAwaitDefeat(gg_trg_Defeat_Kael_Died)
endfunction

function test_lose_a_lieutenant_in_his_cell takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotDestroy(udg_Lieutenant00)
    call BotAwaitDefeat(gg_trg_Defeat_Traitor)
endfunction

function test_lose_vashj takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroy(udg_Vashj)
    call BotAwaitDefeat(gg_trg_Defeat_Vashj_Died)
endfunction
