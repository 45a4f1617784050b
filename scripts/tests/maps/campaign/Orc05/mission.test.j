// Grom loses his outposts, holds his base, drinks from the pool beyond the Way Gate, and kills
// Cenarius. Granted at the base: sixteen grunts and eight headhunters, half as many again to guard
// it, and later two catapults and twelve warlocks.

function test_grom_slays_cenarius takes nothing returns nothing
    local unit grom = udg_Grom
    local unit gate = gg_unit_nwgt_0099
    call TakeCommand(5500, -4500)
    call Lead(grom, 'AOcr', null)
    call GrantSoldiers(16, 'ogru')
    call GrantSoldiers(8, 'ohun')
    call GrantGarrison(8, 'ogru')
    call GrantGarrison(4, 'ohun')

    // The outposts cannot be saved. Then the elves come over the river, and are beaten off.
    call AwaitTrigger(gg_trg_Main_Attack_Control)
    call BeatOff(Player(11))
    call AwaitQuestGiven("The Chaos Well")

    // North, through a wall of trees and past the furbolgs. Killing its satyrs opens the gate.
    call GrantSoldiers(2, 'ocat')
    call MarchTo(6500, 0)
    call MarchTo(6400, 1900)
    call FellTrees(Rect(6550, 2250, 6800, 2700))
    call MarchTo(6400, 3400)
    call MarchTo(6000, 5000)
    call TestAssert(not WaygateIsActive(gate), "the gate is open too soon")
    call MarchTo(3000, 5000)
    call AwaitTrigger(gg_trg_WayGateSatyrs_All_Dead)
    call TakeWayGate(grom, gate)

    // Up the valley to the pool, which turns the clan to chaos.
    call MarchTo(-1000, 2700)
    call MarchTo(-2300, 5900)
    call MarchTo(-2300, 8200)
    call MarchTo(2400, 8700)
    call AwaitRequirement("The Chaos Well", 1)
    call MarchTo(2400, 9500)
    call AwaitQuestDone("The Chaos Well")
    call AwaitQuestGiven("Cenarius")
    call AwaitOwning(8, 'nchg')

    // Back through the gate and over the ford. Only chaos gets through his armour.
    call MarchTo(-2000, 4000)
    call MarchTo(6400, 3400)
    call GrantSoldiers(12, 'nchw')
    call MarchTo(5000, -1800)
    call MarchTo(1200, -300)
    call Destroy(udg_Cenarius)
    call AwaitQuestDone("Cenarius")
    call Win(gg_trg_Cenarius_Dies, "Orc06.w3m")
endfunction
