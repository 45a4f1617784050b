// Illidan closes the four gates, three minutes each, while the Naga keep the demons off him.

// Illidan steps into a gate's circle, and the army stays with him until the gate is shut.
function CloseGate takes rect circle, real x, real y, trigger closing returns nothing
    call BotMarchTo(x, y)
    call BotEnter(udg_Illidan, circle)
    call BotEscort(udg_Illidan, closing)
endfunction

function Win takes nothing returns nothing
    // While he works on a gate, Illidan belongs to an ally.
    call BotSetStrong(true)
    call BotSetAllyStrong(Player(11), true)
    call BotAwaitQuestGiven("Dimensional Gates")

    // He is at work on the first gate already. The slaves build, and the Naga train.
    call BotHeadFor(-3900, -1100)
    call BotStartBuilding('nntg', -3400, -2100)
    call BotBuild('nnfm', -1750, -2600)
    call BotTrain(1, 'nmyr')
    call BotEscort(udg_Illidan, gg_trg_Gate_01Blue_Finish)

    // The orcs beset a Draenei village, and keep some of its people in cages.
    call BotMarchTo(-3200, -5200)
    call BotAwaitQuestGiven("Draenei Village")
    call BotDestroyGroup(udg_YellowOrcBuildings)
    call BotAwaitQuestDone("Draenei Village")
    call BotDestroy(gg_dest_LOcg_0993)

    call CloseGate(gg_rct_Dimensional_Gate_COP_02, 4750, -7750, gg_trg_Gate_02Teal_Finish)
    call BotDestroy(gg_dest_LOcg_1712)
    call CloseGate(gg_rct_Dimensional_Gate_COP_03, 4950, 4100, gg_trg_Gate_03Pink_Finish)
    call BotDestroy(gg_dest_LOcg_1713)
    call CloseGate(gg_rct_Dimensional_Gate_COP_04, -3850, 6700, gg_trg_Gate_04Gray_Finish)

    call BotAwaitQuestDone("Dimensional Gates")
    call BotAwaitVictory(gg_trg_Victory_Check)
    call BotAwaitNextLevel("HumanX06.w3x")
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
    call BotAwaitDefeat(gg_trg_Defeat_Units_Dead)
endfunction
