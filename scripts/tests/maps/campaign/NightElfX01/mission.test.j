// Maiev follows Illidan's trail along the coast, and saves the ships that his naga are burning.

// The mur'guls lie in wait on an island that only Blink reaches.
function RobTheIsland takes nothing returns nothing
    call BotVisit(udg_Maiev, 3330, -5450)
    call BotCastAt(udg_Maiev, "blink", 4050, -5200)
    call BotDestroy(gg_dest_LTcr_3082)
    call BotAwaitTrigger(gg_trg_Ambush_Island_Init)
    call BotDestroy(udg_MurgulEnsnareMain)
    call BotDestroy(udg_MurgulEnsnareDropper01)
    call BotDestroy(udg_MurgulEnsnareDropper02)
    call BotVisit(udg_Maiev, 4150, -5150)
    call BotCastAt(udg_Maiev, "blink", 3200, -5450)
endfunction

function ReachTheHarbor takes boolean blinks returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("The Demon's Trail")
    call BotDestroy(gg_dest_LTe1_1140)
    call BotMarchTo(1824, -5712)
    if blinks then
        call RobTheIsland()
    endif
    call BotMarchTo(1376, -4240)
    call BotBreak(384, -4352)
    call BotMarchTo(-1216, -5600)
    call BotMarchTo(-2464, -6416)
    call BotMarchTo(-3680, -6176)
    call BotMarchUntil(-4496, -4592, gg_trg_Rescue_Archers)
    call BotAwaitQuestGiven("Enraged Beast")
    call BotMarchTo(-4700, -3700)

    // The wildkin kills a stag, and goes home.
    call BotVisitUntil(udg_Maiev, -2900, -3600, gg_trg_Wildkin_Chief_Init)
    call BotVisit(udg_Maiev, -4300, -3900)
    call BotAwaitTrigger(gg_trg_Wildkin_Chief_Close_Gate)
    call BotWait(10)
    call BotDestroy(gg_unit_nowk_0057)
    call BotAwaitQuestDone("Enraged Beast")

    call BotMarchUntil(-400, -700, gg_trg_Naga_Cinematic)
    call BotAwaitControl()
    call BotDestroyGroup(udg_NagaTown03Group)
    call BotMarchTo(-4352, 1000)
    call BotMarchTo(-4000, 2300)
    call BotAwaitQuestGiven("Search and Rescue")
    call BotMarchTo(-2992, 4688)
    call BotMarchTo(-4300, 4900)
    if blinks then
        call BotCastAt(udg_Maiev, "blink", -4900, 4720)
        call BotMarchTo(-3520, 5600)
        call BotCastAt(udg_Maiev, "blink", -3520, 6250)
    else
        call BotDestroy(gg_dest_DTg3_0414)
        call BotDestroy(gg_dest_DTg1_0606)
    endif
    call BotAwaitQuestDone("Search and Rescue")
    call BotDestroy(gg_dest_ATg4_0111)
    call BotAwaitQuestGiven("Burning Ships")
endfunction

function Win takes boolean blinks returns nothing
    call ReachTheHarbor(blinks)
    call BotDestroyGroup(udg_NagaVictoryGroup)
    call BotAwaitVictory(gg_trg_Victory_Naga_all_Dead)
    call BotAwaitNextLevel("NightElfX02.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

// Maiev stays at the gate, and looks on.
function test_lose_the_ships takes nothing returns nothing
    call BotSkipCinematics(true)
    call ReachTheHarbor(false)
    call BotMarchTo(-2992, 4688)
    call BotSetPatience(900)
    call BotAwaitDefeat(gg_trg_Defeat_Ships_Dead)
endfunction

function test_lose_maiev takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroy(udg_Maiev)
    call BotAwaitDefeat(gg_trg_Defeat_Maiev_Dead)
endfunction
