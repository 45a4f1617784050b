// Arthas cuts his way through the forest, and razes the town that guards the Elfgate.

function Settle takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_Mission_Start)
    call BotMarchTo(-1400, 5200)
    call BotAwaitOwning(1, 'ugol')
endfunction

function Win takes nothing returns nothing
    call Settle()
    call BotStartBuilding('unpl', -1500, 5400)

    // Sylvanas strikes once the first village has fallen.
    call BotRaze(Player(7))
    call BotDestroy(udg_Sylvanas)
    call BotMarchTo(1800, 6600)
    call BotFellTrees(1450, 6900, 1750, 7300)
    call BotMarchTo(1100, 7500)

    // South, through a wall of trees, to the yellow village.
    call BotMarchTo(-3400, 600)
    call BotFellTrees(-3500, -400, -2900, 200)
    call BotMarchTo(-4880, 1200)
    call BotFellTrees(-5300, 1400, -4950, 1900)
    call BotMarchTo(-4050, 4600)
    call BotMarchTo(-4900, -900)
    call BotVisitUntil(udg_Arthas, -4125, -2105, gg_trg_Discover_Yellow_01_QUE)
    call BotRaze(Player(4))
    call BotMarchTo(102, -2538)

    // Over the bridge, to the teal village and the orange one.
    call BotMarchTo(-752, 800)
    call BotMarchTo(500, 500)
    call BotFellTrees(350, 850, 800, 1300)
    call BotMarchTo(700, 1500)
    call BotVisitUntil(udg_Arthas, 2962, 300, gg_trg_Discover_Teal_01_QUE)
    call BotMarchTo(3763, 2400)
    call BotMarchTo(4300, 5500)
    call BotMarchTo(4700, 6500)

    call BotMarchTo(-1500, -1200)
    call BotMarchTo(-2750, -5500)
    call BotMarchTo(2320, -4896)
    call BotVisitUntil(udg_Arthas, 5000, -4000, gg_trg_Gate_Objective_QUE)
    call BotMarchTo(4325, -6800)
    call BotRaze(Player(1))
    call BotAwaitVictory(gg_trg_Night_Elf_Base_Destroyed)
    call BotAwaitNextLevel("Undead04.w3m")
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
    call Settle()
    call BotWeaken()
    call BotDestroy(BotFindUnit(BotPlayer(), 'umtw'))
    call BotAwaitTrigger(gg_trg_Repair)
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Undead_Base_Dead)
endfunction
