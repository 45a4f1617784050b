// Arthas kills the three Archmagi of Dalaran. Each keeps up a shield that drains the undead in it,
// whatever their strength, so the army goes straight for him and looks around afterwards.

function Win takes nothing returns nothing
    local unit wyrm
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Three Archmagi")
    call BotStartTraining(1, 'unp2')
    call BotDestroy(gg_dest_LTcr_0767)
    call BotMarchTo(800, -8000)
    call BotDestroy(gg_dest_LTg1_0013)
    call BotDestroy(udg_Archmage01)
    call BotAwaitRequirement("Three Archmagi", 1)
    call BotMarchTo(-1200, -2400)
    call BotEnter(udg_KelThuzad, gg_rct_ExoticBeastiary)
    call BotDestroy(gg_unit_nwc1_0165)
    call BotDestroy(gg_unit_nwc1_0168)
    call BotRaze(Player(3))

    // Flying Machines go for a Frost Wyrm that crosses a shield.
    call BotMarchTo(-3300, -1800)
    call BotAwaitOwning(1, 'unp2')
    call BotStartBuilding('uzig', 300, -9300)
    call BotBuild('usap', -600, -9300)
    call BotBuild('ubon', 600, -9700)
    call BotTrain(1, 'ufro')
    set wyrm = BotFindUnit(BotPlayer(), 'ufro')
    call BotVisitUntil(wyrm, -2000, 0, gg_trg_GyroShield02)
    call BotVisitUntil(wyrm, -2000, -1500, gg_trg_GyroShield02Done)
    call BotDestroy(udg_Archmage02)
    call BotAwaitRequirement("Three Archmagi", 2)
    call BotDestroy(gg_unit_nwc1_0209)
    call BotMarchTo(800, 1500)
    call BotDestroy(gg_unit_nmgv_0157)
    call BotMarchTo(3200, 2800)

    call BotVisitUntil(wyrm, 3300, 4500, gg_trg_GyroShield03)
    call BotVisitUntil(wyrm, 3200, 2800, gg_trg_GyroShield03Done)
    call BotDestroy(gg_unit_nwc1_0183)
    call BotDestroy(gg_unit_nwc1_0203)
    call BotAttackUntil(udg_Archmage03, gg_trg_Archmage03Dead)
    call BotAwaitVictory(gg_trg_Ending01)
    call BotAwaitNextLevel("Undead08.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat)
endfunction
