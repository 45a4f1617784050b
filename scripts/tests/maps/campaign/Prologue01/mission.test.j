// The tutorial: Thrall follows the banners to the Prophet.

function Win takes nothing returns nothing
    local unit thrall = udg_Thrall
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Find The Prophet")
    call BotAwaitTrigger(gg_trg_S1_SelectThrall_Q)
    call TestSelectUnit(BotPlayer(), thrall)

    // The banners lead to the barracks, where three grunts join him. He waits for each lesson.
    call BotAwaitTrigger(gg_trg_Hint_RightClickMove)
    call BotEnter(thrall, gg_rct_Spot01)
    call BotAwaitTrigger(gg_trg_Hint_ArrowKeys)
    call BotEnter(thrall, gg_rct_Spot02)
    call BotEnter(thrall, gg_rct_Spot03)
    call BotAwaitTrigger(gg_trg_Hint_MessageLog)
    call BotEnter(thrall, gg_rct_Spot04)
    call BotAwaitOwning(3, 'ogru')
    call BotAwaitTrigger(gg_trg_Hint_ClickDragSelect)

    // The gnolls bring him a level, and he spends it on the murlocs.
    call BotMarchTo(-4416, 4288)
    call BotAwaitTrigger(gg_trg_Hint_RightClickAttack)
    call BotDestroy(gg_unit_ngno_0060)
    call BotAwaitTrigger(gg_trg_Hint_AttackMove)
    call BotDestroyGroup(udg_GnollGroup)
    call BotAwaitTrigger(gg_trg_Hint_HeroIcon)
    call TestEqualInt(GetHeroLevel(thrall), 2)
    call BotLearn(thrall, 'AOcl')
    call BotCastOn(thrall, "chainlightning", FirstOfGroup(udg_MurlocGroup))
    call BotDestroyGroup(udg_MurlocGroup)
    call BotPickUp(thrall, 'pman')
    call BotAwaitTrigger(gg_trg_Hint_ItemTooltip)
    call BotMarchTo(1152, -1280)

    // Night falls, and the ogre is caught asleep. A golem and trolls hold the last stretch.
    call BotMarchTo(1728, 1344)
    call BotDestroy(udg_Ogre)
    call BotDestroy(udg_Golem)
    call BotPickUp(thrall, 'rde0')
    call BotDestroyGroup(udg_TrollsGroup)
    call BotPickUp(thrall, 'manh')
    call BotHeadFor(3904, 3392)
    call BotAwaitQuestDone("Find The Prophet")
    call BotAwaitVictory(gg_trg_Victory_Found_Medivh)
    call BotAwaitNextLevel("Prologue02.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_thrall takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotHeadFor(GetUnitX(udg_Golem), GetUnitY(udg_Golem))
    call BotAwaitDefeat(gg_trg_Defeat_Thrall_Dies)
endfunction
