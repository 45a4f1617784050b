// Arthas walks up to twenty of the cultists who hide in the town.

// The army clears a point, and Arthas speaks to whoever hides there.
function Search takes real x, real y returns nothing
    call BotMarchTo(x, y)
    call BotVisit(udg_Arthas, x, y)
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Rescue Acolytes")

    // Over the bridge, to the first farms. One of them tells of the graveyard.
    call Search(1750, -3830)
    call BotDestroy(gg_dest_LTcr_0012)
    call Search(690, -1900)
    call Search(-570, -1250)
    call BotAwaitQuestGiven("Find the Graveyard")

    // Round the barracks in the south.
    call Search(-2060, -2150)
    call Search(-1000, -4250)
    call BotDestroy(gg_dest_LTcr_1433)
    call Search(-4400, -4660)

    // The market, and the graveyard behind it, whose dead join in.
    call Search(-4000, -950)
    call BotDestroy(gg_dest_LTcr_1063)
    call Search(-4200, 750)
    call Search(-2000, -520)
    call Search(-1400, 0)
    call BotAwaitQuestDone("Find the Graveyard")

    // The village that bandits are raiding, and their camp.
    call Search(-2700, 3150)
    call Search(-3300, 1550)
    call Search(-4600, 1750)
    call Search(-3776, 3350)

    // Through the gate, into the town itself.
    call BotDestroy(gg_dest_LTg4_1801)
    call Search(100, 1950)
    call Search(970, 3480)
    call Search(3245, 3150)
    call Search(4330, 1580)
    call BotAwaitQuestDone("Rescue Acolytes")
    call TestAssert(TestLeaderboardValue(udg_AcolyteLeaderboard, 0) >= 20, "too few on the board")
    call BotAwaitVictory(gg_trg_Victory_Test)
    call BotAwaitNextLevel("Undead02.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_arthas takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Arthas)
    call BotDestroy(udg_Arthas)
    call BotAwaitDefeat(gg_trg_Defeat_Arthas_Dies)
endfunction
