// Arthas does both side quests on the way to Strahnbrad, and drives the slavers out of it.

function Win takes nothing returns nothing
    local unit arthas = udg_Arthas
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Defend Strahnbrad")
    call BotDestroy(gg_dest_LTcr_0287)
    call BotDestroy(gg_dest_LTcr_1991)

    // The villagers each have a word for him.
    call BotApproach(arthas, udg_FarmerJerrett)
    call BotApproach(arthas, udg_Maria)
    call BotApproach(arthas, udg_AmyDiane)
    call BotApproach(arthas, udg_Stephanie)
    call BotApproach(arthas, udg_FarmerTed)
    call BotEnter(arthas, gg_rct_Recruit_Trigger)

    // Gnolls have taken a boy from the village. His mother gives a ring for him.
    call BotEnter(arthas, gg_rct_Little_Timmys_Home)
    call BotAwaitQuestGiven("Save Timmy")
    call BotDestroyGroup(udg_GnollCamp)
    call BotAwaitQuestDone("Save Timmy")
    call TestAssert(BotCarried(arthas, 'rde0') != null, "no ring")

    // Bandits ride off with a farmer's ledger.
    call BotEnter(arthas, gg_rct_LedgerTrigger01)
    call BotVisit(arthas, 300, -1450)
    call BotAwaitQuestGiven("Bandit Lord")
    call BotDestroy(udg_Menag)
    call BotAwaitRequirement("Bandit Lord", 1)
    call BotPickUp(arthas, 'ledg')
    call BotVisit(arthas, 300, -1450)
    call BotAwaitQuestDone("Bandit Lord")

    // The fights have made him level 2.
    call BotLearn(arthas, 'AHad')

    // Past the ambush and the waterfall, into the town. The map ticks off this quest's
    // requirements, but never the quest.
    call BotMarchTo(-1072, -112)
    call BotMarchTo(-832, 416)
    call BotEnter(arthas, gg_rct_Waterfall)
    call BotMarchTo(2048, 560)
    call BotAwaitRequirement("Defend Strahnbrad", 1)
    call BotMarchTo(832, 1232)
    call BotMarchTo(2048, 3040)
    call BotDestroy(gg_dest_LTcr_0730)
    call BotMarchUntil(1152, 2528, gg_trg_Orc_Cinematic_Queue)
    call BotDestroyGroup(udg_WarlordAndCrewGroup)
    call BotAwaitRequirement("Defend Strahnbrad", 3)
    call BotAwaitVictory(gg_trg_Trigger_Victory)
    call BotAwaitNextLevel("Human02.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_arthas takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDismiss(udg_Arthas)
    call BotDestroy(udg_Arthas)
    call BotAwaitDefeat(gg_trg_Defeat)
endfunction
