// Grom loses his outposts, holds his base, drinks from the pool beyond the Way Gate, and kills
// Cenarius.

// The story waits for the outposts to fall, so the orcs are not strong until they have.
function HoldTheBase takes nothing returns nothing
    call BotSetPatience(600)
    call BotAwaitTrigger(gg_trg_Main_Attack_Control)
    call BotSetStrong(true)
    call BotDestroyType(Player(11), 0)
endfunction

function Win takes nothing returns nothing
    local unit gate = gg_unit_nwgt_0099
    call HoldTheBase()
    call BotAwaitQuestGiven("The Chaos Well")

    // North, through a wall of trees and past the furbolgs. Killing its satyrs opens the gate.
    call BotStartBuilding('otrb', 6500, -3800)
    call BotStartBuilding('ofor', 6000, -4000)
    call BotBuild('obar', 5500, -4500)
    call BotTrain(2, 'ocat')
    call BotTrain(2, 'ogru')
    call BotMarchTo(6500, 0)
    call BotMarchTo(6400, 1900)
    call BotFellTrees(6550, 2250, 6800, 2700)
    call BotMarchTo(6400, 3400)
    call BotMarchTo(6000, 5000)
    call TestAssert(not WaygateIsActive(gate), "the gate is open too soon")
    call BotClear(gg_rct_SatyrWaygateCheck)
    call BotTakeWayGate(gate)

    // Up the valley to the pool, which turns the clan to chaos.
    call BotMarchTo(-2300, 5900)
    call BotMarchTo(2400, 8700)
    call BotAwaitRequirement("The Chaos Well", 1)
    call BotClear(gg_rct_SatyrsCheck)
    call BotAwaitQuestDone("The Chaos Well")
    call BotAwaitQuestGiven("Cenarius")
    call BotAwaitOwning(2, 'nchg')

    // Back through the gate and over the ford.
    call BotMarchTo(6400, 3400)
    call BotMarchTo(1200, -300)

    // He comes to the aid of each of his three camps.
    call BotMarchTo(1776, 2496)
    call BotMarchTo(-800, -5632)
    call BotMarchTo(-448, -592)
    call BotDestroy(udg_Cenarius)
    call BotAwaitQuestDone("Cenarius")
    call BotAwaitVictory(gg_trg_Cenarius_Dies)
    call BotAwaitNextLevel("Orc06.w3m")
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
    call HoldTheBase()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_AllPlayerBuildingsDead)
endfunction
