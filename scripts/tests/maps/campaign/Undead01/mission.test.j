// Arthas walks up to twenty of the cultists who hide in the town. Granted: six abominations at
// the starting camp.

function test_arthas_gathers_the_cult takes nothing returns nothing
    local unit arthas = udg_Arthas
    call TakeCommand(3800, -2900)
    call Lead(arthas, 'AUdc', "deathcoil")
    call GrantSoldiers(6, 'uabo')
    call AwaitQuestGiven("Rescue Acolytes")

    // Over the bridge, to the first farms. One of them tells of the graveyard.
    call Visit(arthas, 1750, -3830)
    call Visit(arthas, 690, -1900)
    call Visit(arthas, -570, -1250)
    call AwaitQuestGiven("Find the Graveyard")

    // Round the barracks in the south.
    call Visit(arthas, -2060, -2150)
    call Visit(arthas, -1000, -4250)
    call Visit(arthas, -4400, -4660)

    // The market, and the graveyard behind it, whose dead join in.
    call Visit(arthas, -4000, -950)
    call Visit(arthas, -4200, 750)
    call Visit(arthas, -2000, -520)
    call Visit(arthas, -1400, 0)
    call AwaitQuestDone("Find the Graveyard")

    // The village that bandits are raiding, and their camp.
    call Visit(arthas, -2700, 3150)
    call Visit(arthas, -3300, 1550)
    call Visit(arthas, -4600, 1750)
    call Visit(arthas, -3776, 3350)

    // Through the gate, into the town itself.
    call Destroy(gg_dest_LTg4_1801)
    call Visit(arthas, 100, 1950)
    call Visit(arthas, 970, 3480)
    call Visit(arthas, 3245, 3150)
    call Visit(arthas, 4330, 1580)
    call AwaitQuestDone("Rescue Acolytes")
    call TestAssert(TestLeaderboardValue(udg_AcolyteLeaderboard, 0) >= 20, "too few on the board")
    call Win(gg_trg_Victory_Test, "Undead02.w3m")
endfunction
