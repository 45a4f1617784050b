// Arthas does both side quests on the way to Strahnbrad, and drives the slavers out of it.
// Granted: four footmen at the starting camp.

function test_arthas_defends_strahnbrad takes nothing returns nothing
    local unit arthas = udg_Arthas
    call TakeCommand(-3100, 2000)
    call Lead(arthas, 'AHhb', "holybolt")
    call GrantSoldiers(4, 'hfoo')
    call AwaitQuestGiven("Defend Strahnbrad")

    // Gnolls have taken a boy from the village. His mother gives a ring for him.
    call Visit(arthas, -2832, -4200)
    call AwaitQuestGiven("Save Timmy")
    call DestroyAll(udg_GnollCamp)
    call AwaitQuestDone("Save Timmy")
    call TestAssert(UnitHasItemOfTypeBJ(arthas, 'rde0'), "no ring")

    // Bandits ride off with a farmer's ledger.
    call Visit(arthas, -848, -1664)
    call Visit(arthas, 300, -1450)
    call AwaitQuestGiven("Bandit Lord")
    call Destroy(udg_Menag)
    call AwaitRequirement("Bandit Lord", 1)
    call PickUp(arthas, 'ledg')
    call Visit(arthas, 300, -1450)
    call AwaitQuestDone("Bandit Lord")

    // The fights have made him level 2.
    call Require(TestTrainOrder(me, arthas, 'AHad'))

    // Into the town. The map ticks off this quest's requirements, but never the quest.
    call MarchTo(2048, 560)
    call AwaitRequirement("Defend Strahnbrad", 1)
    call MarchTo(1152, 2528)
    call DestroyAll(udg_WarlordAndCrewGroup)
    call AwaitRequirement("Defend Strahnbrad", 3)
    call Win(gg_trg_Trigger_Victory, "Human02.w3m")
endfunction
