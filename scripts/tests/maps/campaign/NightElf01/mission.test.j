// Tyrande raises a base, finds the missing furbolgs, and kills the Paladin.

function Win takes nothing returns nothing
    local unit mine
    local integer gold
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Night Elf Base")

    // The base: an entangled mine, a Moon Well, an Ancient of War and five archers.
    call BotCastAt(BotFindUnit(BotPlayer(), 'etol'), "root", 4928, 704)
    call BotStartBuilding('emow', 5500, 0)
    call BotStartBuilding('eaom', 5100, -300)
    call BotAwaitRequirement("Night Elf Base", 1)
    set mine = BotFindUnit(BotPlayer(), 'egol')
    set gold = GetResourceAmount(mine)
    call BotHarvest(1, mine)
    call BotTrain(1, 'ewsp')
    call BotAwaitRequirement("Night Elf Base", 2)
    call BotAwaitRequirement("Night Elf Base", 3)
    call BotTrain(5, 'earc')
    call BotAwaitQuestDone("Night Elf Base")
    call TestAssert(GetResourceAmount(mine) < gold, "the wisp has mined nothing")
    call BotAwaitQuestGiven("Invaders")

    // The shaman has lost ten of his people. They are found without crossing the enemy's town.
    call BotVisitUntil(udg_Tyrande, 4198, -2365, gg_trg_Furbolg_Quest_Hero_Present)
    call BotAwaitQuestGiven("Furbolg Village")
    call BotMarchUntil(1296, -4000, gg_trg_Furbolg_Found_05)
    call BotDestroy(gg_dest_LTcr_2254)
    call BotMarchTo(3744, 2880)
    call BotEnter(udg_Tyrande, gg_rct_Waterfall_Vista)
    call BotMarchUntil(1680, 3408, gg_trg_Furbolg_Found_06)
    call BotDestroyGroup(udg_RaiderGroup)
    call BotMarchUntil(-1500, 3000, gg_trg_Furbolg_Found_02)
    call BotMarchUntil(-5680, 3216, gg_trg_Furbolg_Found_01)
    call BotMarchUntil(-6336, -1072, gg_trg_Furbolg_Found_03)
    call BotVisitUntil(udg_Tyrande, 4224, -2272, gg_trg_Furbolg_Quest_Completed)
    call BotAwaitQuestDone("Furbolg Village")

    // Across the river. The map never ticks off this last quest.
    call BotMarchTo(-1500, -1200)
    call BotDestroy(udg_Paladin)
    call BotAwaitVictory(gg_trg_Ending_Cinematic_QUEUE)
    call BotAwaitNextLevel("NightElf02.w3m")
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
    call BotSetStrong(true)
    call BotBuild('emow', 5500, 0)
    call BotWeaken()
    call BotDestroy(BotFindUnit(BotPlayer(), 'etol'))
    // The Moon Well is enough to go on with: a defeat would fail this wait.
    call BotWait(15)
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat)
endfunction
