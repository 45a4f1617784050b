// Sylvanas storms the capital from the north. Garithos, who is under shared control, finds the dwarves
// and comes from the east.

// The enemy has `siege` seconds for his attacks before the player sets out.
function Win takes integer siege returns nothing
    local unit mortar
    call BotSetStrong(true)
    call BotSetAllyStrong(udg_P09_GarithosHuman, true)
    call BotAwaitQuestGiven("Ironforge Dwarves")
    call BotWait(siege)

    // Gnolls keep two dwarves in cages, and the rest are behind a rockfall.
    call BotDismissAll()
    call BotEnlist(udg_Garithos)
    call BotDestroy(gg_dest_LOcg_0438)
    call BotDestroy(gg_dest_LOcg_0738)
    call BotMarchTo(8900, 6600)
    call BotFellTrees(8300, 6650, 8580, 6800)
    call BotMarchUntil(7400, 6400, gg_trg_Ironforge_Dwarves_Rescued)
    call BotAwaitQuestDone("Ironforge Dwarves")
    call BotDestroy(udg_Storehouse02)
    call BotRaze(udg_P07_GreenUndead)

    // Dragons are at work east of Sylvanas's base.
    call BotDismissAll()
    call BotRecall()
    call BotMarchTo(1000, 6200)
    call BotRaze(udg_P05_YellowUndead)
    call BotDestroy(udg_Storehouse01)
    call BotRaze(udg_P06_OrangeUndead)

    // The third storehouse is behind a wall, which takes a mortar.
    call BotEnlist(udg_Garithos)
    call BotDestroy(udg_Balnazzar)
    call BotMarchTo(400, 2100)
    set mortar = BotFindUnit(udg_P09_GarithosHuman, 'hmtm')
    call BotVisit(mortar, -500, 1900)
    call BotEnlist(mortar)
    call BotBreak(-544, 1312)
    call BotDestroy(udg_Storehouse03)
    call BotDestroyGroup(udg_BalnazzarsBase)
    call BotAwaitQuestDone("Balnazzar")
    call BotAwaitVictory(gg_trg_Victory_Balnazzar_Dead)
    call BotAwaitNextLevel("UndeadX07a.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(900)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(0)
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitQuestGiven("Ironforge Dwarves")
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotPlayAs(udg_P09_GarithosHuman)
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotPlayAs(udg_AP02_SylvanasPlayer)
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction
