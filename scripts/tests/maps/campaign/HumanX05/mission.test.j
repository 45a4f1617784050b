// Illidan closes the four gates, three minutes each, while the Naga keep the demons off him.
// Granted at the base: 1,000 gold and 500 lumber, sixteen royal guards and twelve snap dragons, and
// four of each to guard it.

// Illidan steps into a gate's circle, and the army stands before him until the gate is shut.
function CloseGate takes rect circle, real x, real y, trigger closing returns nothing
    call MarchTo(x, y)
    call Regroup()
    call Visit(udg_Illidan, GetRectCenterX(circle), GetRectCenterY(circle))
    call HeadFor(x, y)
    call Protect(udg_Illidan, closing)
endfunction

function test_illidan_closes_the_gates takes nothing returns nothing
    call TakeCommand(-2700, -1900)
    call Lead(udg_Illidan, 'AEmb', "manaburn")
    call AwaitQuestGiven("Dimensional Gates")

    // He is at work on the first gate already. The slaves build, and the Naga train.
    call HeadFor(-3900, -1100)
    call GrantResources(1000, 500)
    call Build('nmpe', 'nnfm', -1750, -2600)
    call Build('nmpe', 'nntg', -3400, -2100)
    call Train(1, 'nmyr', 'nnsg')
    call Play()
    call GrantSoldiers(16, 'nnrg')
    call GrantSoldiers(12, 'nsnp')
    call GrantGarrison(4, 'nnrg')
    call GrantGarrison(4, 'nsnp')
    call AwaitOwning(1, 'nnfm')
    call AwaitOwning(1, 'nntg')
    call AwaitOwning(1, 'nmyr')
    call Protect(udg_Illidan, gg_trg_Gate_01Blue_Finish)

    // South-east, past the Draenei.
    call MarchTo(-3200, -5200)
    call AwaitQuestGiven("Draenei Village")
    call MarchTo(3200, -5200)
    call MarchTo(3600, -7500)
    call CloseGate(gg_rct_Dimensional_Gate_COP_02, 4750, -7750, gg_trg_Gate_02Teal_Finish)

    // North-east, keeping wide of the orcs.
    call MarchTo(2200, -3000)
    call MarchTo(4200, 1200)
    call MarchTo(4000, 5200)
    call CloseGate(gg_rct_Dimensional_Gate_COP_03, 4950, 4100, gg_trg_Gate_03Pink_Finish)

    // North-west.
    call MarchTo(700, 2200)
    call MarchTo(-3200, 4400)
    call MarchTo(-4800, 6500)
    call CloseGate(gg_rct_Dimensional_Gate_COP_04, -3850, 6700, gg_trg_Gate_04Gray_Finish)

    call AwaitQuestDone("Dimensional Gates")
    call Win(gg_trg_Victory_Check, "HumanX06.w3x")
endfunction
