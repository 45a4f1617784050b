// Illidan takes the left wing of the Black Citadel and the Naga the right, and both kill Magtheridon.

// Breaks the gate, rocks or barrels at a point.
function Break takes real x, real y returns nothing
    call BotFellTrees(x - 100, y - 100, x + 100, y + 100)
endfunction

function KillTheMaster takes nothing returns nothing
    call BotDestroy(gg_dest_DTg1_0727)
    call BotDestroyType(udg_P11_MasterOfPain, 0)
    call BotAwaitRequirement("Shadowkeys", 1)
    call BotEnter(udg_Illidan, gg_rct_Throne_Plate)
endfunction

function KillTheMistress takes nothing returns nothing
    call BotDestroyType(udg_P10_MistressOfTorment, 0)
    call BotAwaitRequirement("Shadowkeys", 2)
endfunction

function Win takes boolean isMasterFirst returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Shadowkeys")

    // The prison, the demolishers and two generators.
    call BotDismissAll()
    call BotEnlist(udg_Illidan)
    call BotEnlist(udg_Kael)
    call BotEnlist(udg_Akama)
    call BotMarchTo(-2300, -2100)
    call Break(-2688, -2112)
    call BotDestroy(gg_dest_LOcg_1002)
    call BotDestroy(gg_dest_LOcg_1001)
    call BotDestroy(gg_dest_LOcg_1000)
    call BotDestroy(gg_dest_LOcg_1003)
    call BotDestroy(gg_unit_u000_0193)
    call BotDestroy(gg_unit_npgr_0160)
    call BotDestroyGroup(udg_OrangeProductionBuildings)
    call BotMarchUntil(-3600, 1350, gg_trg_Player_Approaches_Siege_Bastion)
    call Break(-3968, 1344)
    call BotDestroyGroup(udg_SiegeGuards)
    call BotAwaitQuestDone("Siege Bastion")
    call Break(-1920, 5504)
    call BotDestroy(gg_unit_npgr_0161)
    call BotDestroyGroup(udg_PinkProductionBuildings)
    call BotEnter(udg_Illidan, gg_rct_BridgePlateLeft)

    // The Naga swim north, and raise the other half of the bridge.
    call BotRecall()
    call BotDismiss(udg_Illidan)
    call BotDismiss(udg_Kael)
    call BotDismiss(udg_Akama)
    call BotMarchTo(1200, -3400)
    call Break(832, -3000)
    call Break(1550, -2950)
    call BotPickUp(udg_Vashj, 'gold')
    call BotMarchTo(4000, 1500)
    call Break(4080, 1900)
    call BotMarchTo(3600, 3000)
    call Break(4400, 2750)
    call BotEnter(udg_Vashj, gg_rct_BridgePlateRight)
    call BotDestroy(gg_unit_npgr_0163)
    call BotRecall()
    if isMasterFirst then
        call KillTheMaster()
        call KillTheMistress()
    else
        call KillTheMistress()
        call KillTheMaster()
    endif
    call BotAwaitQuestDone("Shadowkeys")

    call BotDestroy(gg_unit_npgr_0162)
    call BotAwaitQuestDone("Disable Defenses")
    call BotDestroy(gg_unit_N00C_0236)
    call BotDestroy(gg_unit_nerw_0317)
    call BotDestroy(udg_Magtheridon)
    call BotAwaitQuestDone("Slay Magtheridon")
    call BotAwaitVictory(gg_trg_Victory_Magtheridon_Dead)
    call BotAwaitNextLevel("HumanX06Finale.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

function test_lose_every_unit takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    // The Naga fall to the beasts of the moat, and the rest to the towers.
    call BotHeadFor(1200, -4200)
    call BotWait(60)
    call BotMarchUntil(-1500, 1500, gg_trg_Defeat_Player1_Dead)
    call BotAwaitDefeat(gg_trg_Defeat_Player1_Dead)
endfunction
