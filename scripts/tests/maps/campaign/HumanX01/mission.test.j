// Kael has three observatories repaired, on three shores, and finds the four caches.

function Repair takes unit observatory, trigger done returns nothing
    local unit peasant = BotFindUnit(BotPlayer(), 'hpea')
    call BotTopUp(1000, 1000)
    call BotApproach(peasant, observatory)
    call BotCastOn(peasant, "repair", observatory)
    call BotAwaitTrigger(done)
    call BotAwaitControl()
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Observatory Repair")
    call BotEnlist(BotFindUnit(BotPlayer(), 'hpea'))
    call BotMarchTo(6100, 3200)
    call Repair(udg_Observatory01, gg_trg_Observatory01_Repaired)

    // South through the ruins, to the shipyard where the Naga bring boats.
    call BotMarchTo(8016, 560)
    call BotAwaitQuestGiven("Hidden Caches")
    call BotMarchTo(6300, 1500)
    call BotFellTrees(5850, 1550, 5950, 1650)
    call BotMarchUntil(5504, 1664, gg_trg_Cache_01)
    call BotMarchTo(8544, -3400)
    call BotMarchTo(5952, -4784)
    call BotCastAt(udg_Kael, "flamestrike", 6180, -5100)
    call BotMarchUntil(6400, -5184, gg_trg_Cache_02)
    call BotMarchUntil(3200, -4112, gg_trg_Naga_Cinematic_Q)
    call BotAwaitTrigger(gg_trg_New_Boats)

    call BotFerry(udg_NagaBoat01, 2500, -2000, 2400, -600)
    call BotMarchTo(2464, 736)
    call BotBuild('htow', 2900, 400)
    call BotMarchTo(1700, 1200)
    call Repair(udg_Observatory02, gg_trg_Observatory02_Repaired)

    // The islands in the south-west.
    call BotMarchTo(2000, -650)
    call BotFerry(udg_NagaBoat01, 2000, -950, -800, -4400)
    call BotMarchUntil(-4320, -3536, gg_trg_Saving_the_Riflemen_by_Orges)
    call BotMarchUntil(-4800, -5184, gg_trg_Cache_03)

    // And the one in the north-west.
    call BotMarchTo(-800, -4400)
    call BotFerry(udg_NagaBoat01, -400, -4400, -3200, 2300)
    call BotMarchTo(-3700, 2900)
    call BotFellTrees(-4450, 2600, -4050, 2900)
    call BotMarchUntil(-4864, 4160, gg_trg_Cache_04)
    call BotAwaitQuestDone("Hidden Caches")
    call BotMarchTo(-3500, 5600)
    call Repair(udg_Observatory03, gg_trg_Observatory03_Repaired)
    call BotAwaitQuestDone("Observatory Repair")
    call BotAwaitVictory(gg_trg_Victory_Cinematic_Q)
    call BotAwaitNextLevel("HumanX02.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_an_observatory takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Observatory Repair")

    // A peasant who dies is replaced.
    call BotWeaken()
    call BotDestroy(BotFindUnit(BotPlayer(), 'hpea'))
    call BotSetStrong(true)
    call BotAwaitOwning(1, 'hpea')
    call BotDestroy(udg_Observatory01)
    call BotAwaitDefeat(gg_trg_Defeat_Tower_Dies)
endfunction
