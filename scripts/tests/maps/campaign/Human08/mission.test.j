// Arthas burns his own five ships before his men can cut their way through the forest to them.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitControl()
    call BotMarchUntil(3104, 3744, gg_trg_EncounterUndead)
    call BotMarchTo(-1616, 4064)
    call BotBuy(udg_Arthas, BotFindUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nC00'), TestWare(BotFindUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nC00'), 0))
    call BotMarchTo(-4800, 1552)
    call BotDestroy(gg_unit_nbsp_0108)
    call BotDestroy(gg_unit_nbsp_0098)

    // The mortar teams blast a way through the trees.
    call BotMarchTo(-1760, -752)
    call BotFellTrees(-1600, -700, -1050, 100)
    call BotMarchTo(-1344, 384)
    call BotDestroy(gg_unit_nbsp_0110)

    // Past the drakes, and down a gauntlet of towers.
    call BotMarchTo(544, 1904)
    call BotMarchUntil(1856, 1024, gg_trg_TriggerGauntletCinematic)
    call BotDestroy(gg_unit_nbsp_0111)
    call BotDestroy(gg_unit_nbsp_0112)
    call BotAwaitQuestDone("Burn the Boats")
    call BotAwaitVictory(gg_trg_AllShipsDown)
    call BotAwaitNextLevel("Human09.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

// The men are through the forest after 25 minutes.
function test_lose_by_waiting takes nothing returns nothing
    call BotSetPatience(1600)
    call BotAwaitQuestFailed("Burn the Boats")
    call BotAwaitDefeat(gg_trg_MainTimerExpires)
endfunction
