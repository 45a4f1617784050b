// Tyrande raises a base, and leads it against the Paladin. Granted: 1,500 gold and 400 lumber, and
// once the base stands, ten huntresses and six archers there.

function test_tyrande_slays_the_paladin takes nothing returns nothing
    local unit mine
    local integer gold
    call TakeCommand(4300, -100)
    call Lead(udg_Tyrande, 'AEar', null)
    call GrantResources(1500, 400)

    // The base: an entangled mine, a Moon Well, an Ancient of War and five archers.
    call Require(TestPointOrder(me, AtHome('etol'), "root", 4928, 704))
    call Build('ewsp', 'emow', 5500, 0)
    call Build('ewsp', 'eaom', 5100, -300)
    call AwaitRequirement("Night Elf Base", 1)
    set mine = AtHome('egol')
    set gold = GetResourceAmount(mine)
    call Require(TestTargetOrder(me, Worker('ewsp'), "smart", mine))
    call AwaitRequirement("Night Elf Base", 2)
    call AwaitRequirement("Night Elf Base", 3)
    call Train(5, 'earc', 'eaom')
    call AwaitQuestDone("Night Elf Base")
    call TestAssert(GetResourceAmount(mine) < gold, "the wisp has mined nothing")

    // Across the river. The map never ticks off this last quest.
    call AwaitQuestGiven("Invaders")
    call GrantSoldiers(10, 'esen')
    call GrantSoldiers(6, 'earc')
    call MarchTo(-1500, -1200)
    call MarchTo(-4400, -2000)
    call Destroy(udg_Paladin)
    call Win(gg_trg_Ending_Cinematic_QUEUE, "NightElf02.w3m")
endfunction
