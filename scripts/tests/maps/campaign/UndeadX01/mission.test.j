// Arthas, Kel'Thuzad and Sylvanas each hold a pass, and raze the three villages in front of it. The
// two allies are under shared control.

// One hero sets out, and all others stay to stop the refugees.
function Lead takes unit hero returns nothing
    call BotDismissAll()
    call BotEnlist(hero)
endfunction

// A village falls once its first refugees have left.
function Raze takes unit hero, rect village, trigger flight, trigger fall returns nothing
    call Lead(hero)
    call BotMarchUntil(GetRectCenterX(village), GetRectCenterY(village), flight)
    call BotClear(village)
    call BotAwaitTrigger(fall)
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(udg_AP09_Player, true)
    call BotSetAllyStrong(udg_AP10_Player, true)
    call BotAwaitQuestGiven("Slaughter Human Refugees")
    call BotAwaitTrigger(gg_trg_ArthasVillageD_Spawn)
    call Raze(udg_Arthas, gg_rct_ArthasVillageD, gg_trg_ArthasVillageD_Spawn, gg_trg_ArthasVillageD_Destroyed)
    call Raze(udg_Kelthuzad, gg_rct_KelzVillageD, gg_trg_KelzVillageD_Spawn, gg_trg_KelzVillageD_Destroyed)
    call Raze(udg_Sylvanas, gg_rct_SylvanasVillageD, gg_trg_SylvanasVillageD_Spawn, gg_trg_SylvanasVillageD_Destroyed)
    call Raze(udg_Arthas, gg_rct_ArthasVillageC, gg_trg_ArthasVillageC_Spawn, gg_trg_ArthasVillageC_Destroyed)
    call Raze(udg_Kelthuzad, gg_rct_KelzVillageB, gg_trg_KelzVillageB_Spawn, gg_trg_KelzVillageB_Destroyed)
    call Raze(udg_Sylvanas, gg_rct_SylvanasVillageC, gg_trg_SylvanasVillageC_Spawn, gg_trg_SylvanasVillageC_Destroyed)

    // After the sixth, Arthas has a seizure.
    call BotAwaitTrigger(gg_trg_MidCinArthas_Cleanup)
    call Raze(udg_Arthas, gg_rct_ArthasVillageB, gg_trg_ArthasVillageB_Spawn, gg_trg_ArthasVillageB_Destroyed)
    call Raze(udg_Kelthuzad, gg_rct_KelzVillageA, gg_trg_KelzVillageA_Spawn, gg_trg_KelzVillageA_Destroyed)
    call Raze(udg_Sylvanas, gg_rct_SylvanasVillageA, gg_trg_SylvanasVillageA_Spawn, gg_trg_SylvanasVillageA_Destroyed)
    call BotAwaitQuestDone("Slaughter Human Refugees")

    // The paladins come back to life for as long as their altars stand.
    call Lead(udg_Arthas)
    call BotDestroy(udg_Altar01Halahk)
    call BotDestroy(udg_Altar02Magroth)
    call BotDestroy(udg_Altar03Dagren)
    call BotAwaitQuestDone("Slay the Paladins")
    call BotAwaitVictory(gg_trg_Victory_Farms_Dead)
    call BotAwaitNextLevel("UndeadX01Interlude.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_twenty_refugees takes nothing returns nothing
    call BotSetPatience(1200)
    call BotWeaken()
    call BotAwaitDefeat(gg_trg_Defeat_Villagers_Escape)
endfunction
