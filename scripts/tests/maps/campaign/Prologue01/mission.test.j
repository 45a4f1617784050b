// The tutorial: Thrall follows the banners to the Prophet. Nothing is granted, and the cinematics
// are watched to their end.

function test_thrall_finds_the_prophet takes nothing returns nothing
    local unit thrall = udg_Thrall
    set skipsCinematics = false
    call TakeCommand(-5400, -2200)
    call Lead(thrall, 'AOcl', "chainlightning")
    call AwaitQuestGiven("Find The Prophet")
    call TestSelectUnit(me, thrall)

    // The banners lead to the barracks, where three grunts join him.
    call Visit(thrall, -5056, -1344)
    call Visit(thrall, -4928, 192)
    call Visit(thrall, -6592, 1600)
    call Visit(thrall, -5184, 3520)
    call AwaitOwning(3, 'ogru')

    // The gnolls bring him a level, and he spends it on the murlocs.
    call MarchTo(-4416, 4288)
    call Destroy(gg_unit_ngno_0060)
    call DestroyAll(udg_GnollGroup)
    call TestEqualInt(GetHeroLevel(thrall), 2)
    call DestroyAll(udg_MurlocGroup)
    call TestEqualInt(GetUnitAbilityLevel(thrall, 'AOcl'), 1)
    call PickUp(thrall, 'pman')

    // Night falls, and the ogre is caught asleep. Trolls hold the last stretch.
    call MarchTo(1728, 1344)
    call Destroy(udg_Ogre)
    call DestroyAll(udg_TrollsGroup)
    call HeadFor(3904, 3392)
    call AwaitQuestDone("Find The Prophet")
    call Win(gg_trg_Victory_Found_Medivh, "Prologue02.w3m")
endfunction
